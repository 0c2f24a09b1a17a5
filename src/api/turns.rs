//! The calls that play campaigns, and those on advice and seals.

use serde_json::Value;

use super::entry::{Handler, Listed};
use super::showing::read_state;
use super::sign_up::SignUpCalls;
use super::table::{AtTable, at_table};
use super::{Call, LanguageOptions, Reply, battles, game_of, letters, posts, simulation};
use crate::base::format::StoredType;
use crate::base::input;
use crate::battle::advice::Advisor;
use crate::links::seal;
use crate::links::{
    Audit, Campaign, History, PlayedTurn, RuleSet, audit_campaign, audit_turn, public_history, stored,
};
use crate::prelude::*;
use crate::turns::{self, Game, Submission, TurnOptions};

/// The calls of one game that only the full engine has.
pub(super) struct TurnCalls<R> {
    new_game: fn(&Call) -> Result<R>,
    sign_up: SignUpCalls,
    on_state: fn(OnState, &Call) -> Result<R>,
    at_table: fn(AtTable, &Call) -> Result<R>,
    render_posts: fn(&Call) -> Result<Vec<String>>,
    render_reminder: fn(&Call) -> Result<String>,
    advise: Handler<R>,
    simulate: Handler<R>,
    audit_campaign: fn(&Campaign) -> Result<Vec<Audit>>,
    audit_turn: fn(&Value, &PlayedTurn) -> Result<Audit>,
    public_history: fn(&Campaign) -> Result<History>,
    check_battle: fn(&Value) -> Result<()>,
    check_rules: fn(&Value) -> Result<()>,
}

/// The calls whose first argument is a state or a view.
#[derive(Clone, Copy)]
enum OnState {
    ValidateOrders,
    ResolveTurn,
    SuggestOrders,
    Hint,
    SetupWarnings,
    Amend,
    VerifyTurn,
    HeadOrders,
    FileOrders,
    SplitThread,
    LegalOrders,
    CompleteOrders,
}

impl<R: Reply> TurnCalls<R> {
    pub const fn of<G: Listed>() -> Self {
        Self {
            new_game: new_game::<G, R>,
            sign_up: SignUpCalls::of::<G>(),
            on_state: on_state::<G, R>,
            at_table: at_table::<G, R>,
            render_posts: posts::render_posts::<G>,
            render_reminder: posts::render_reminder::<G>,
            advise: advise::<G, R>,
            simulate: simulation::simulate::<G, R>,
            audit_campaign: audit_campaign::<G>,
            audit_turn: audit_turn::<G>,
            public_history: public_history::<G>,
            check_battle: battles::check::<G>,
            check_rules: RuleSet::check::<G>,
        }
    }
}

fn calls_for<R: Reply>(value: &Value) -> Result<&'static TurnCalls<R>> {
    game_of(value)?.turns.as_ref().ok_or_else(super::showing::only_shows)
}

pub(super) fn call<R: Reply>(name: &str, call: &mut Call) -> Result<R> {
    if let Some(reply) = letters::call(name, call)? {
        return Ok(reply);
    }
    let first = call.argument(0);
    if let Ok(which) = name.parse() {
        return (calls_for::<R>(first)?.at_table)(which, call);
    }
    let on_state = match name {
        "newGame" => return (calls_for::<R>(first)?.new_game)(call),
        "invite" => return calls_for::<R>(first)?.sign_up.invite(call),
        "admitEntry" => return calls_for::<R>(first)?.sign_up.admit(call),
        "findEntries" => return Ok(R::verbatim(&crate::links::find_entries(call.text(0, "")?))),
        "findLinks" => return Ok(R::verbatim(&crate::links::find_links(call.text(0, "")?))),
        "advise" => return (calls_for::<R>(first)?.advise)(call),
        "simulate" => return (calls_for::<R>(first)?.simulate)(call),
        "seal" => return Ok(R::verbatim(&seal::seal(first.clone(), call.fresh()))),
        "openSeal" => {
            stored::expect(first, &[StoredType::Seal]).at("seal")?;
            return seal::open_seal(
                &input::read(first).at("seal")?,
                input::read(call.argument(1)).at("opening")?,
            )
            .map(|value| R::verbatim(&value));
        }
        "auditTurn" => {
            let turn = input::read(call.argument(1)).at("turn")?;
            return (calls_for::<R>(first)?.audit_turn)(first, &turn).at("turn").map(|audit| R::of(&audit));
        }
        "auditCampaign" => {
            stored::expect(first, &[StoredType::Campaign])?;
            return (calls_for::<R>(first)?.audit_campaign)(&input::read(first)?)
                .map(|audits| R::of(&audits));
        }
        "listDestinations" => return Ok(R::of(&crate::text::document::post::list_destinations())),
        "renderPosts" => return (calls_for::<R>(first)?.render_posts)(call).map(|posts| R::of(&posts)),
        "renderReminder" => return (calls_for::<R>(first)?.render_reminder)(call).map(|post| R::of(&post)),
        "publicHistory" => {
            stored::expect(first, &[StoredType::Campaign])?;
            return (calls_for::<R>(first)?.public_history)(&input::read(first)?)
                .map(|history| R::of(&history));
        }
        "legalOrders" => OnState::LegalOrders,
        "completeOrders" => OnState::CompleteOrders,
        "validateOrders" => OnState::ValidateOrders,
        "resolveTurn" => OnState::ResolveTurn,
        "suggestOrders" => OnState::SuggestOrders,
        "hint" => OnState::Hint,
        "setupWarnings" => OnState::SetupWarnings,
        "amend" => OnState::Amend,
        "verifyTurn" => OnState::VerifyTurn,
        "headOrders" => OnState::HeadOrders,
        "fileOrders" => OnState::FileOrders,
        "splitThread" => OnState::SplitThread,
        _ => fail!(UnknownCall, "There is no call \"{name}\"."),
    };
    (calls_for::<R>(first)?.on_state)(on_state, call)
}

fn new_game<G: Game, R: Reply>(call: &Call) -> Result<R> {
    Ok(R::of(&turns::new_game_from::<G>(call.argument(0), &call.fresh().to_string())?))
}

#[derive(Default, serde::Deserialize)]
struct HintOptions {
    seed: Option<String>,
    language: Option<Language>,
}

#[derive(Default, serde::Deserialize)]
struct SuggestOptions {
    level: Option<turns::Level>,
    seed: Option<String>,
    language: Option<Language>,
}

#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct OfferOptions {
    at: Option<String>,
    language: Option<Language>,
}

fn turn_options(call: &Call) -> Result<TurnOptions> {
    let options = call.argument(2);
    if options.is_null() {
        return Ok(TurnOptions::default());
    }
    // A report is worded when it is rendered, and a turn's readings are always in the game's language.
    input::field::<Option<Language>>(options, "language")?;
    input::read_beside(options, &["language"])
}

fn on_state<G: Game, R: Reply>(which: OnState, call: &Call) -> Result<R> {
    let state = read_state::<G>(call.argument(0))?;
    let player = || call.text(1, "player");
    let language = |index| call.options::<LanguageOptions>(index).map(|options| options.language);
    Ok(match which {
        OnState::ValidateOrders => {
            R::of(&turns::validate_orders(&state, player()?, call.text(2, "orders")?, language(3)?)?)
        }
        OnState::LegalOrders => {
            let OfferOptions { at, language } = call.options(3)?;
            R::of(&turns::legal_orders(&state, player()?, call.text(2, "orders")?, at.as_deref(), language)?)
        }
        OnState::CompleteOrders => {
            let offset = input::read(call.argument(3)).at("offset")?;
            R::of(&turns::complete_orders(&state, player()?, call.text(2, "orders")?, offset, language(4)?)?)
        }
        OnState::ResolveTurn => {
            let submissions: Vec<Submission> = input::read(call.argument(1)).at("submissions")?;
            R::of(&turns::resolve_turn(&state, &submissions, &turn_options(call)?)?)
        }
        OnState::SuggestOrders => {
            let SuggestOptions { level, seed, language } = call.options(2)?;
            let (level, seed) = (level.unwrap_or_default(), seed.unwrap_or_default());
            R::of(&turns::suggest_orders_at(level, &state, player()?, &seed, language)?)
        }
        OnState::Hint => {
            let HintOptions { seed, language } = call.options(2)?;
            R::of(&turns::hint(&state, player()?, &seed.unwrap_or_default(), language)?)
        }
        OnState::SetupWarnings => R::of(&turns::setup_warnings(&state, language(1)?)?),
        OnState::Amend => {
            let changes: Vec<Value> = input::read(call.argument(1)).at("changes")?;
            R::of(&turns::amend(&state, &changes, call.text(2, "reason")?)?)
        }
        OnState::VerifyTurn => {
            R::of(&turns::verify_turn(&state, &input::read(call.argument(1)).at("proof")?, language(2)?)?)
        }
        OnState::HeadOrders => R::of(&turns::head_orders(&state, player()?, call.text(2, "orders")?)?),
        OnState::FileOrders => R::of(&turns::file_orders(&state, call.text(1, "message")?)),
        OnState::SplitThread => R::of(&turns::split_thread(&state, call.text(1, "text")?)?),
    })
}

fn advise<G: Advisor, R: Reply>(call: &mut Call) -> Result<R> {
    let language = call.options::<LanguageOptions>(1)?.language.unwrap_or_default();
    let question = input::read_beside(call.argument(0), &["game"])?;
    Ok(R::of(&G::advise(question, language, call.host.progress)?))
}

/// Refuses a stored value that would not open whole, of the types that hold no position.
pub(super) fn check_stored<R: Reply>(value: &Value, found: StoredType) -> Result<()> {
    match found {
        StoredType::Battle => (calls_for::<R>(value)?.check_battle)(value),
        StoredType::Seal => input::read::<seal::Seal>(value).map(drop),
        StoredType::Invitation => calls_for::<R>(value)?.sign_up.check(value),
        StoredType::Rules => (calls_for::<R>(value)?.check_rules)(value),
        StoredType::Entry => calls_for::<R>(value).and_then(|_| crate::links::Entry::read(value)).map(drop),
        _ => letters::check(value, found),
    }
}
