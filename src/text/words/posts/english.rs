use super::{PostPhrase, nth};
use crate::prelude::*;
use crate::text::words::counted;

const WEEKDAYS: &str = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday";
const MONTHS: &str = "January February March April May June July August September October November December";

pub fn say(phrase: PostPhrase) -> String {
    use PostPhrase::*;
    match phrase {
        Continued(heading) => format!("{heading}, continued"),
        InUtc { weekday, day, month, year, time } => {
            format!("{} {day} {} {year}, {time} UTC", nth(WEEKDAYS, weekday), nth(MONTHS, month))
        }
        OrdersDue(turn) => format!("Orders for turn {turn} are due:"),
        RulesHeading => "The rules".into(),
        Rules(game) => format!("Read the rules of {game}"),
        UsualRules => "There are no house rules.".into(),
        Headlines => "Headlines".into(),
        QuietTurn => "A quiet turn: nobody fought.".into(),
        WentOut(name) => format!("{name} is out of the game."),
        TookLead(name) => format!("{name} took the lead."),
        Upset { percent, story } => format!("Against the odds ({percent}): {story}"),
        Out => "out".into(),
        PubliclyKnown => "These count only what is publicly known.".into(),
        OpenTurn(turn) => format!("See all of turn {turn}"),
        OpenPosition => "Open the position".into(),
        TurnAsFile => "The whole turn is too long for a link here, so it comes as a file: choose it on the page's Open tab.".into(),
        Battles => "Battles".into(),
        InBrief => "In brief".into(),
        OrdersAndDice => "Orders and dice".into(),
        Tally { orders, dice } => {
            let orders = if orders == 0 { "no orders".into() } else { counted(orders, "order", "orders") };
            if dice == 0 { orders } else { format!("{orders}, {}", counted(dice, "die", "dice")) }
        }
        Rolled { battle, rolls } => format!("Dice at {battle}: {rolls}"),
        SentNothing(names) => format!("No orders came from {names}."),
        OpeningTitle(title) => format!("{title}: the game begins"),
        PositionTitle { title, turn } => format!("{title}: before turn {turn}"),
        GameOf { game, author, summary } => format!("{game}, by {author}. {summary}"),
        Map => "The map".into(),
        Players => "The players".into(),
        OpenGame => "Open the game".into(),
        GameAsFile => "The game is too long for a link here, so it comes as a file.".into(),
        OpenFileAt => "Open the file in Turnwright".into(),
        HowToOrder => "How to send orders".into(),
        OrderByLink => "Open the game and pick your name. The page checks your orders as you give them.".into(),
        OrderByOwnLink => {
            "Open the link that the GM sends you, and show it to nobody. The page checks your orders as you give them."
                .into()
        }
        OrderInPrivate => "Copy the orders, and send them to the GM in a private message.".into(),
        OrderInWords => "Or write them in plain words, one a line, like these:".into(),
        FirstCommitment(print) => {
            format!("The dice are fixed before any orders are seen. Their fingerprint is {print}.")
        }
        SignUpTitle(title) => format!("{title}: players wanted"),
        NobodyYet => "Nobody has signed up yet.".into(),
        SeatsLeft(0) => "Every seat is taken.".into(),
        SeatsLeft(seats) => format!("{} left.", counted(seats, "seat is", "seats are")),
        HowToJoin => {
            "To join, open the invitation, pick a name, a colour and a start, and reply with the link that it gives you."
                .into()
        }
        SignUpCloses => "Sign-up closes:".into(),
        SignUp => "Open the invitation".into(),
        InvitationAsFile => "The invitation is too long for a link here, so it comes as a file.".into(),
        ThreadLine { game, id, turn, who } => format!("{game} {id}, turn {turn}, {who}"),
        Seals => "seals".into(),
        SealsAgain => "seals again".into(),
        Opens { of: 1, .. } => "opens".into(),
        Opens { part, of } => format!("opens, part {part} of {of}"),
        VotesToSkip(name) => format!("votes to go on without {name} this turn"),
        VotesToRemove(name) => format!("votes to go on without {name} for good"),
        Leaves => "leaves the game".into(),
        Departures => "Who has left".into(),
        ByOwnWish => "their own wish.".into(),
        ByVote => "the vote of the other players.".into(),
        OrderBySeal => {
            "This game has no GM. Post the seal that the page gives you in this thread, and your opening once all seals are in. Paste the thread into the page to see the turn."
                .into()
        }
        DiceOfOpenings(print) => format!("This turn's dice came from all the openings. Their fingerprint is {print}."),
        WaitingFor(names) => format!("Still waiting for orders from {names}."),
        WaitingForCount(count) => format!("Still waiting for orders from {}.", counted(count, "player", "players")),
        AllIn => "Everybody's orders are in.".into(),
    }
}
