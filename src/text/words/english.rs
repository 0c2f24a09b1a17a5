use super::{Phrase, RulesPhrase};
use crate::prelude::*;
#[cfg(feature = "turns")]
use {super::TurnPhrase, crate::base::codes::Finding};

pub fn say(phrase: Phrase) -> String {
    use Phrase::*;
    match phrase {
        Place { line, column } => format!("Line {line}, column {column}"),
        Expected { what, found: Some(found) } => format!("Expected {what} here, not \"{found}\"."),
        Expected { what, found: None } => format!("Expected {what} after this."),
        Unexpected(found) => format!("Cannot read \"{found}\" here."),
        DidYouMean(meant) => format!("Did you mean \"{meant}\"?"),
        RollNeeded { sides, purpose } => format!("Roll a d{sides} ({purpose})."),
        RollOutOfRange { roll, sides, purpose } => {
            format!("A d{sides} cannot show {roll} ({purpose}). Give a number from 1 to {sides}.")
        }
        RollsLeftOver { given, used } => format!("{given} rolls were given, but only {used} are needed."),
        BattleTitle(game) => format!("{game} battle"),
        HouseRules(rules) => format!("House rules: {rules}."),
        Seed(seed) => format!("Dice from the seed {seed}."),
        Likelihood { percent, exact: true } => format!("The chance of this outcome was {percent}."),
        Likelihood { percent, exact: false } => format!("The chance of this outcome was about {percent}."),
        Flag(on) => if on { "on" } else { "off" }.into(),
        NoValue => "none".into(),
        #[cfg(feature = "turns")]
        Turn(phrase) => tell(phrase),
    }
}

pub fn on_rules(phrase: RulesPhrase) -> String {
    match phrase {
        RulesPhrase::InPlaceOf { name, now, was } => format!("{name} is {now}, not {was}"),
        RulesPhrase::OwnTables(numbers) => format!("The GM's own tables: {numbers}."),
        #[cfg(feature = "turns")]
        RulesPhrase::TablesDiffer => "The tables differ from the standard ones:".into(),
        #[cfg(feature = "turns")]
        RulesPhrase::RulesChange => "The rules change from this turn on:".into(),
    }
}

#[cfg(feature = "turns")]
fn tell(phrase: TurnPhrase) -> String {
    use TurnPhrase::*;
    match phrase {
        TooLong { most_kib } => {
            format!("The limit is {most_kib} KiB of orders a player, so none of these is read.")
        }
        Negated(word) => format!("This sentence says \"{word}\", so nothing in it is carried out."),
        Conditional(word) => {
            format!("An order cannot hang on \"{word}\", so nothing in this sentence is carried out.")
        }
        WritePlainly => "Write only what is to be done, one order a line. Start a remark with //.".into(),
        Withheld { line } => {
            format!("Line {line} takes this order back or sets a condition, so it is not carried out.")
        }
        HalfRead => {
            "The words after this order may belong to it and cannot be read, so it is not carried out.".into()
        }
        NotAnOrder => "This might be an order, but it cannot be read as one.".into(),
        WriteLike(example) => {
            format!("Write it like \"{example}\", or start the line with // if it is a remark.")
        }
        ReadFromQuote => {
            "These orders are in a quotation. They are read because the message has no others.".into()
        }
        StaleTurn { written, current } => {
            format!("These orders are headed turn {written}, but this is turn {current}.")
        }
        OtherGame => "These orders are headed for another game.".into(),
        OtherPlayer(name) => format!("These orders are headed as coming from {name}."),
        GameOver => "The game is over, so it takes no more orders.".into(),
        PlayerIsOut(name) => format!("{name} is out of the game and gives no orders."),
        TurnWord => "turn".into(),
        ReportTitle { title, turn } => format!("{title}: turn {turn}"),
        PrivateTo(name) => format!("This is the private report of {name}."),
        Rehearsal => "This is a rehearsal with throwaway dice. It decides nothing.".into(),
        Winner(name) => format!("The game is over: {name} wins."),
        Drawn => "The game is over, and it is a draw.".into(),
        Amendments => "Corrections by the GM".into(),
        AmendmentReason(reason) => format!("Reason: {reason}"),
        Orders => "Orders".into(),
        NoOrders => "No orders.".into(),
        Skipped(count) => {
            format!("{} skipped.", super::counted(count, "faulty order was", "faulty orders were"))
        }
        SkippedLine { line, message } => format!("Skipped, line {line}: {message}"),
        Standings => "Standings".into(),
        Player => "Player".into(),
        Dice => "Dice".into(),
        DiceCommitted(print) => format!("This turn's dice came from the key with the fingerprint {print}."),
        DiceEntropy(entropy) => format!("Mixed into that key: {entropy}"),
        DiceReal => "The GM rolled real dice for this turn.".into(),
        NextCommitment(print) => format!("The fingerprint of next turn's dice is {print}."),
        NextEntropy(source) => format!("To be mixed into them: {source}"),
        Proof(finding) => find(finding).into(),
    }
}

#[cfg(feature = "turns")]
fn find(finding: Finding) -> &'static str {
    match finding {
        Finding::WrongView => "The proof does not start from this position.",
        Finding::WrongKey => "The key is not the one that the GM was bound to before the turn.",
        Finding::WrongAmendment => "A correction in the proof cannot be made to this position.",
        Finding::WrongOrders => "The orders in the proof are not the ones that were played.",
        Finding::WrongDice => "The real dice in the proof do not fit this turn.",
        Finding::WrongReport => "Replaying the turn gives other dice or events than the report shows.",
        Finding::WrongResult => "Replaying the turn gives another position than the one published.",
        Finding::CannotCheck => {
            "Another version of Turnwright resolved this turn, and this one cannot check it."
        }
        Finding::UnnamedEntropy => {
            "The position before the turn named no source for the entropy, so the GM could have picked it."
        }
        Finding::UnusedEntropy => {
            "The position before the turn named a source of entropy, but none was used."
        }
    }
}
