//! Proofs of an open-board turn, and checking them by replay.

use serde_json::Value;

use super::resolve::play;
use super::state::commitment;
use super::view::hidden;
use super::{Game, Report, Resolved, State, Submission, TurnOptions, amend, is_without_gm};
use crate::base::VERSION;
use crate::base::codes::Finding;
use crate::base::data::to_value;
use crate::base::digest::Digest;
use crate::prelude::*;
use crate::text::Severity;
use crate::text::words::TurnPhrase;

#[apply(record)]
pub struct Proof {
    /// The engine's version.
    pub version: String,
    pub key: Digest,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entropy: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rolls: Option<Vec<u32>>,
    pub amendments: Vec<Correction>,
    /// The readings of the accepted orders, one a line.
    pub orders: Vec<Submission>,
    /// A hash of `orders`, to be posted before the entropy is drawn.
    pub orders_hash: Digest,
    pub next_commitment: Digest,
    /// A hash of the public view before the turn, with its corrections made.
    pub before: Digest,
    /// A hash of the turn's events, every die among them.
    pub events: Digest,
    /// A hash of the public view after the turn.
    pub after: Digest,
}

#[apply(record)]
pub struct Correction {
    pub reason: String,
    pub changes: Vec<Value>,
}

/// Who could have known or chosen a turn's dice.
#[apply(ids)]
pub enum DiceKind {
    Committed,
    Entropy,
    GmChosen,
}

#[apply(output)]
pub struct ProofProblem {
    pub severity: Severity,
    pub code: Finding,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[serde(bound = "")]
pub struct Verdict<G: Game> {
    pub ok: bool,
    /// Why it does not hold.
    pub problems: Vec<ProofProblem>,
    /// What weakens it, though it holds.
    pub warnings: Vec<ProofProblem>,
    /// The public view that the replay reached, if the turn could be replayed.
    pub state: Option<State<G>>,
    pub report: Option<Report>,
    pub dice: DiceKind,
}

impl DiceKind {
    pub(super) fn of(options: &TurnOptions) -> Self {
        match (&options.rolls, &options.entropy) {
            (Some(_), _) => Self::GmChosen,
            (None, Some(_)) => Self::Entropy,
            (None, None) => Self::Committed,
        }
    }
}

impl Proof {
    pub(super) fn new<G: Game>(
        before: &State<G>,
        resolved: &Resolved<G>,
        key: Digest,
        options: &TurnOptions,
    ) -> Self {
        let hashes = (view_hash(before), view_hash(&resolved.state));
        Self::of_report(&resolved.report, hashes, key, options)
    }

    fn of_report(
        report: &Report,
        (before, after): (Digest, Digest),
        key: Digest,
        options: &TurnOptions,
    ) -> Self {
        let orders: Vec<Submission> = (report.orders.iter().filter(|played| !played.readings.is_empty()))
            .map(|played| Submission {
                player: report.players.name(played.player).into(),
                orders: played.readings.join("\n"),
            })
            .collect();
        let corrections = report.amendments.iter();
        Self {
            version: VERSION.into(),
            key,
            entropy: options.entropy.clone(),
            rolls: options.rolls.clone(),
            amendments: corrections
                .map(|made| Correction { reason: made.reason.clone(), changes: made.changes.clone() })
                .collect(),
            orders_hash: Digest::of_value("orders", &to_value(&orders)),
            orders,
            next_commitment: report.next_commitment,
            before,
            events: Digest::of_value("events", &to_value(&report.events)),
            after,
        }
    }

    /// How a replay differs from this proof.
    fn differences(&self, replayed: &Self) -> Vec<Finding> {
        let checks = [
            (self.amendments == replayed.amendments, Finding::WrongAmendment),
            (
                self.orders == replayed.orders && self.orders_hash == replayed.orders_hash,
                Finding::WrongOrders,
            ),
            (self.events == replayed.events, Finding::WrongReport),
            (self.after == replayed.after, Finding::WrongResult),
        ];
        checks.into_iter().filter(|(holds, _)| !holds).map(|(_, finding)| finding).collect()
    }
}

fn view_hash<G: Game>(state: &State<G>) -> Digest {
    Digest::of_value("view", &to_value(&hidden(state, None)))
}

/// Replays a published turn from the public view before it. That view may or may not show the corrections
/// that the GM made between the turns.
pub fn verify_turn<G: Game>(
    view: &State<G>,
    proof: &Proof,
    language: Option<Language>,
) -> Result<Verdict<G>> {
    view.check()?;
    if !G::OPEN_BOARD {
        fail!(
            NoProof,
            "This game's orders are secret, so its turns have no proofs. Check its campaign file."
        );
    }
    let options = TurnOptions { entropy: proof.entropy.clone(), rolls: proof.rolls.clone() };
    let (mut findings, replayed) = match replay(hidden(view, None), proof, &options) {
        Ok((findings, replayed)) => (findings, Some(replayed)),
        Err(finding) => (vec![finding], None),
    };
    if !findings.is_empty() && proof.version != VERSION {
        findings = vec![Finding::CannotCheck];
    }
    // The commitment is the same hash in every version.
    if commitment(&proof.key) != view.commitment && findings != [Finding::WrongView] {
        findings = vec![Finding::WrongKey];
    }
    let warning = match (&view.entropy_source, &proof.entropy) {
        (None, Some(_)) if !is_without_gm(view) => Some(Finding::UnnamedEntropy),
        (Some(_), None) => Some(Finding::UnusedEntropy),
        _ => None,
    };
    let language = language.unwrap_or(view.language);
    let worded = |severity| {
        move |code| ProofProblem { severity, code, message: language.tell(TurnPhrase::Proof(code)) }
    };
    let (state, report) = replayed.map(|turn| (turn.state, turn.report)).unzip();
    Ok(Verdict {
        ok: findings.is_empty(),
        problems: findings.into_iter().map(worded(Severity::Error)).collect(),
        warnings: warning.into_iter().map(worded(Severity::Warning)).collect(),
        state,
        report,
        dice: DiceKind::of(&options),
    })
}

fn replay<G: Game>(
    mut view: State<G>,
    proof: &Proof,
    options: &TurnOptions,
) -> Result<(Vec<Finding>, Resolved<G>), Finding> {
    for Correction { reason, changes } in proof.amendments.iter().skip(view.amendments.len()) {
        view = amend(&view, changes, reason).map_err(|_| Finding::WrongAmendment)?;
    }
    if view_hash(&view) != proof.before {
        return Err(Finding::WrongView);
    }
    let replayed =
        play(view.clone(), &proof.orders, options, &proof.key, proof.next_commitment).map_err(|error| {
            if error.path.starts_with("submissions") { Finding::WrongOrders } else { Finding::WrongDice }
        })?;
    Ok((proof.differences(&Proof::new(&view, &replayed, proof.key, options)), replayed))
}
