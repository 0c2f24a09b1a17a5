//! The calls of Galaxy II without a referee.

use serde_json::{Value, json};

use super::posts::check_link;
use super::{Call, Reply};
use crate::base::data::to_value;
use crate::base::format::StoredType;
use crate::base::input;
use crate::games::galaxy2::Galaxy2;
use crate::games::galaxy2::campaign::letters::{EmpireFile, Galaxy, Letter, Organiser, check_galaxy};
use crate::links::stored;
use crate::prelude::*;
use crate::turns::{PostOptions, new_game_from};

#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct GalaxyOptions {
    organiser: Option<String>,
}

#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct FoundingOptions {
    seed: Option<String>,
}

#[derive(Default, serde::Deserialize)]
#[serde(deny_unknown_fields, default)]
struct WeekOptions {
    strike: Vec<String>,
}

fn read<T: serde::de::DeserializeOwned>(value: &Value, wanted: StoredType) -> Result<T> {
    stored::expect(value, &[wanted])?;
    expect_game(value)?;
    input::read(value)
}

fn expect_game(value: &Value) -> Result<()> {
    use crate::battle::Combat;
    if input::field::<String>(value, "game")? != Galaxy2::ID {
        return Err(
            Error::of(ErrorCode::InvalidValue, "Only Galaxy II is played by letter.".into()).at("game")
        );
    }
    Ok(())
}

/// `None` for a call that is not one of these.
pub(super) fn call<R: Reply>(name: &str, call: &Call) -> Result<Option<R>> {
    let first = call.argument(0);
    let (empire, organiser) = (
        || read::<EmpireFile>(first, StoredType::Empire),
        || read::<Organiser>(first, StoredType::Organiser),
    );
    let text = |key| if call.argument(1).is_null() { Ok(None) } else { call.text(1, key).map(Some) };
    let is = |wanted: StoredType| stored::type_of(first).is_ok_and(|found| found == wanted);
    Ok(Some(match name {
        "newGalaxy" => R::verbatim(&new_galaxy(call)?),
        "foundEmpire" if is(StoredType::Organiser) => {
            R::verbatim(&EmpireFile::found_own(&organiser()?, input::read(call.argument(1))?)?)
        }
        "foundEmpire" => {
            let seed = call.options::<FoundingOptions>(2)?.seed.unwrap_or_else(|| call.fresh().to_string());
            R::verbatim(&EmpireFile::found(
                &read(first, StoredType::Galaxy)?,
                input::read(call.argument(1))?,
                &seed,
            )?)
        }
        "takeLetter" => {
            let letter: Letter = read(call.argument(1), StoredType::Letter).at("letter")?;
            let (file, receipt) = match is(StoredType::Organiser) {
                true => {
                    organiser()?.take_letter(&letter).map(|(file, receipt)| (to_value(&file), receipt))?
                }
                false => empire()?.take_letter(&letter).map(|(file, receipt)| (to_value(&file), receipt))?,
            };
            R::verbatim(&json!({ "file": file, "arrival": receipt.arrival, "says": receipt.says }))
        }
        "answerAttacks" => R::verbatim(&empire()?.answer_attacks(text("orders")?.unwrap_or_default())?),
        "playDay" => R::verbatim(&empire()?.play_day(text("orders")?)?),
        "makeReport" => R::verbatim(&empire()?.make_report()?),
        "markSent" => R::verbatim(&empire()?.mark_sent(text("to")?)?),
        "describeEmpire" => R::verbatim(&empire()?.outlook()?),
        "describeGalaxy" => R::verbatim(&organiser()?.roll()?),
        "publishWeek" => R::verbatim(&organiser()?.publish(&call.options::<WeekOptions>(1)?.strike)?),
        "renderPosts" if is(StoredType::Organiser) => {
            let options: PostOptions = input::read(call.argument(1))?;
            check_link::<Galaxy2>(&options.link, None).at("link")?;
            R::verbatim(&organiser()?.render_posts(&options)?)
        }
        "checkGalaxy" => {
            let files: Vec<Value> = input::read(first)?;
            let each = |(index, file)| read(file, StoredType::Empire).at_item("", index);
            R::verbatim(&check_galaxy(&files.iter().enumerate().map(each).collect::<Result<Vec<_>>>()?)?)
        }
        _ => return Ok(None),
    }))
}

/// A setup's `seed` is the organiser's secret.
fn new_galaxy(call: &Call) -> Result<Organiser> {
    let (setup, GalaxyOptions { organiser }) = (call.argument(0), call.options(1)?);
    expect_game(setup)?;
    let seed = input::field::<Option<String>>(setup, "seed")?.unwrap_or_else(|| call.fresh().to_string());
    let mut public = setup.clone();
    public.as_object_mut().map(|keys| keys.remove("seed"));
    Organiser::new(|seed| new_game_from::<Galaxy2>(&public, seed), organiser.as_deref(), &seed)
}

/// Refuses a galaxy, a file or a letter that would not open whole.
pub(super) fn check(value: &Value, found: StoredType) -> Result<()> {
    match found {
        StoredType::Galaxy => read::<Galaxy>(value, found)?.check(),
        StoredType::Organiser => read::<Organiser>(value, found)?.check(),
        StoredType::Empire => read::<EmpireFile>(value, found)?.check(),
        _ => read::<Letter>(value, found)?.check(),
    }
}

#[cfg(feature = "schema")]
pub(super) fn schemas(schemas: &mut super::schemas::Schemas) {
    use crate::games::galaxy2::campaign::letters::{GalaxyCheck, Outlook, Receipt, Roll};
    schemas.returns::<EmpireFile>("EmpireFile");
    schemas.returns::<Organiser>("Organiser");
    schemas.returns::<Letter>("Letter");
    schemas.returns::<Receipt>("Receipt");
    schemas.returns::<Outlook>("Outlook");
    schemas.returns::<Roll>("Roll");
    schemas.returns::<GalaxyCheck>("GalaxyCheck");
}
