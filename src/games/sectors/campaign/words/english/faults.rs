//! Why an order is refused or doubtful, and what would mend it.

use super::{EN, ships, technology};
use crate::base::limits::STOCK;
use crate::games::sectors::campaign::fault::Fault;
use crate::games::sectors::campaign::order::Good;
use crate::games::sectors::campaign::words::{Complaint, amount};
use crate::games::sectors::tables::MAX_SHIPS;
use crate::games::sectors::words::lexicon;
use crate::prelude::*;
use crate::text::words::{counted, grouped};

pub fn no_such_sector(typed: &str) -> Complaint {
    (format!("There is no sector {typed}."), "Columns A to I hold 5, 6, 7, 8, 9, 8, 7, 6 and 5 sectors.")
}

pub fn fault(fault: Fault) -> Complaint {
    use Fault::*;
    match fault {
        Zero => ("This order is for nothing.".into(), "Give a number above 0, or leave the order out."),
        Short { good, needed, held } => (
            format!(
                "This takes {}, and at that point in the turn you have {held}.",
                amount(needed, good, EN)
            ),
            match good {
                Good::Influence => "Place less, or buy more with \"buy 1 influence\".",
                Good::Yen => "Order less, or sell something.",
                Good::Resource(_) => "Order less. The budget shows what you have in each phase.",
            },
        ),
        OverStock => (format!("The limit is {} of anything in stock.", grouped(STOCK.into())), "Trade less."),
        SecondTrade(resource) => (
            format!("You already trade {} this turn.", lexicon(EN).resource(resource)),
            "Make it one sale or one purchase.",
        ),
        OverTradeLimit(limit) => {
            (format!("In this game a trade is at most {}.", counted(limit, "unit", "units")), "Trade less.")
        }
        NotYours(at) => (format!("{at} is not yours at the start of the turn."), ""),
        Blockaded(at) => (format!("{at} is blockaded, so it neither produces nor builds this turn."), ""),
        NothingToFeed { at, ration } => (
            format!("{at} has no such planet left to feed."),
            if ration == 1 {
                "Only metal and energy planets take food, 1 each."
            } else {
                "Only metal and energy planets take food."
            },
        ),
        NoFood => ("There is no food left for this planet.".into(), "Buy food, or sell less of it."),
        Known(known) => (format!("You already have {}.", technology(known)), ""),
        SecondTechnology(first) => (
            format!("You can buy one technology a turn, and that is {}.", technology(first)),
            "Keep one of the two.",
        ),
        NoLeader => ("A ban needs the Religious Leader.".into(), "Add \"buy Religious Leader\"."),
        SecondBan(first) => {
            (format!("The leader bans one sector a turn, and that is {first}."), "Keep one of the two.")
        }
        BanRepeated(at) => {
            (format!("You banned {at} last turn, and cannot twice running."), "Name another sector.")
        }
        NoCivilisation(at) => (
            format!("You have no civilisation at {at}."),
            "Build at your home or another civilisation. Influence comes after building.",
        ),
        WhichShipyard => (
            "You have several civilisations to build at.".into(),
            "Add the sector, as in \"build 2 frigates at E5\".",
        ),
        NoShipyard => ("All your civilisations are blockaded this turn.".into(), ""),
        TooManyShips => {
            (format!("The limit is {} ships a player.", grouped(MAX_SHIPS.into())), "Build fewer.")
        }
        TooMuchInfluence(0) => ("In this game influence cannot be bought.".into(), ""),
        TooMuchInfluence(most) => (format!("You can buy at most {most} influence a turn."), "Buy less."),
        NoPlanets(at) => (format!("{at} has no planets, so it takes no influence."), ""),
        OthersHome(at) => (format!("{at} is another player's home, which influence cannot touch."), ""),
        Banned(at) => (format!("Another player's religious leader bans influence at {at} this turn."), ""),
        OutOfReach(at) => (
            format!("{at} is not next to a sector that you hold at the start of the turn."),
            "Choose a nearer one. The Prophet reaches across a sector without planets.",
        ),
        MissingShips { at, idle } if idle.is_empty() => {
            (format!("You have no ships at {at} that can still move."), "A ship moves once a turn.")
        }
        MissingShips { at, idle } => {
            (format!("At {at} you have only {} that can still move.", ships(idle)), "Move only those.")
        }
        NoShipsInRange(to) => (format!("You have no such ships that can still reach {to}."), ""),
        WhichFleet(to) => (
            format!("Such ships could reach {to} from several sectors."),
            "Say which, as in \"move 1 cruiser from E5 to E6\".",
        ),
        AlreadyThere(at) => (format!("These ships are at {at} already."), "Ships that stay need no order."),
        TooFar { class, range, distance } => {
            let [.., class] = class.of(lexicon(EN).ships);
            (format!("That is {distance} sectors away, and your {class} move {range}."), "Stop on the way.")
        }
        WhichRaid => ("It is not clear which sector to raid.".into(), "Name it, as in \"raid E6\"."),
        NoRaiders(at) => (format!("No cruiser of yours ends the turn at {at}."), "Move cruisers there too."),
        MixedRaiders(at) => (
            format!(
                "Only cruisers by themselves can raid, and you have other ships at {at}. They will fight."
            ),
            "Send the cruisers alone.",
        ),
        SecondRaid(at) => (
            format!("You already raid {at}. One order gives both piracy and blockade."),
            "Keep one of the two.",
        ),
        FoodWasted(food) => (format!("{food} food will spoil, with no planet left to feed."), "Buy less."),
        InfluenceLapses(points) => {
            (format!("{points} influence is not placed, and will lapse."), "Place it, or buy less.")
        }
        HomeRemainder { wasted, lot: 3 } => (
            format!("Influence on your home counts in threes, so {wasted} will be wasted."),
            "Place 3 or 6 there.",
        ),
        HomeRemainder { wasted, lot } => (
            format!("Influence on your home counts in lots of {lot}, so {wasted} will be wasted."),
            "Place only whole lots there.",
        ),
        NobodyToRaid(at) => {
            (format!("{at} is no other player's now. The raid happens only if that changes this turn."), "")
        }
        RaidGuarded(at) => {
            (format!("Enemy ships are at {at}. If they stay, your cruisers fight instead."), "")
        }
    }
}
