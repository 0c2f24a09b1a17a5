use super::{Headings, Lexicon, Remark, Saying};
use crate::games::sectors::tables::{MAX_SHIPS, Technology};
use crate::prelude::*;
use crate::text::words::{counted, grouped};

const STARTING_PRICE: &str = "1, 2 or 3 yen. Under your own tables: the lowest, middle or highest price.";

pub const LEXICON: Lexicon = Lexicon {
    name: "Sectors",
    author: "an unnamed member of a Bulgarian forum",
    summary: "Space empires trade, spread influence and send small fleets across 61 sectors, for a clear lead in points.",
    roles: ["the attacker", "the defender"],
    ships: [
        ["destroyer", "destroyers", "destroyers"],
        ["cruiser", "cruisers", "cruisers"],
        ["frigate", "frigates", "frigates"],
    ],
    structures: ["a post", "a civilisation"],
    resources: [["food"; 3], ["metal"; 3], ["energy"; 3]],
    planets: ["metal and energy", "metal", "energy", "food"],
    technologies: [
        ("Religious Leader", "Each turn, name a sector where nobody else may place influence in the next."),
        ("Energy Shields", "The first hit of a battle is cancelled, if you brought a ship."),
        ("Ion Cannons", "Posts and civilisations roll one more die."),
        ("Plasma Weapons", "Your ships hit on one less if any of them moved into the battle."),
        ("Fusion Engines", "Every ship moves one sector farther."),
        ("Robotics", "Each turn's building takes 2 metal less."),
        ("Protein Farms", "From the next turn on, two planets produce without food."),
        ("Messiah", "3 free points of influence a turn in place of 2."),
        ("Prophet", "Influence reaches across one sector without planets."),
    ],
    house_rules: [
        ("Destroyers' spare hits", "Where destroyers' hits go when the other side has no destroyers left."),
        ("Piracy is paid by", "Whether a raid's yen come from the bank or from the sector's owner."),
        ("Starting price of food", STARTING_PRICE),
        ("Starting price of metal", STARTING_PRICE),
        ("Starting price of energy", STARTING_PRICE),
        (
            "Trade limit",
            "The most units of a resource in one trade. Without it, money can triple every turn.",
        ),
        ("Turn limit", "After this turn, the most points win."),
    ],
    overflows: ["frigates first", "cruisers first"],
    payers: ["the bank", "the victim"],
    nothing: "nothing",
    moved: "moved",
};

pub(super) const HEADINGS: Headings = Headings {
    units: "Ships and structures",
    dice: "Dice",
    hits_on: "Hits on",
    hull: "Hull",
    range: "Range",
    die_sides: "Sides of a die",
    ship_costs: "Costs of ships",
    costs: ["Cost in metal", "Cost in energy", "Cost in yen"],
    technologies: "Technologies",
    technology_cost: "Cost in energy",
    bonus: "Size of the effect",
    planets: "What a planet gives each turn",
    yields: ["Food yield", "Metal yield", "Energy yield"],
    points: "Points a planet",
    economy: "Trade, food and piracy",
    prices: ["Highest price", "Middle price", "Lowest price"],
    ration: "Food that a planet eats",
    raid_yen: "Yen for each raiding cruiser",
    influence: "Influence and victory",
    free_influence: "Free influence a turn",
    most_bought: "Most extra influence a turn",
    extra_points: [
        "Price of the first extra influence",
        "Price of the second extra influence",
        "Price of the third extra influence",
        "Price of the fourth extra influence",
    ],
    influence_a_point: "Influence at home for a victory point",
    winning_lead: "Winning lead",
    start: "The start",
    starting_stock: ["Starting metal", "Starting energy", "Starting yen"],
    starting_ships: ["Starting destroyers", "Starting cruisers", "Starting frigates"],
};

pub(super) const SHIP_COUNT: &str = "a number of ships";

pub fn say(saying: Saying) -> String {
    use Saying::*;
    match saying {
        SideExpected => "a ship, a structure, a technology or \"moved\"".into(),
        TooManyShips => format!("The limit is {} ships a side.", grouped(MAX_SHIPS.into())),
        TwoStructures => "A sector holds one structure, so only one side can have it.".into(),
        Contradiction => "This contradicts an earlier part. It holds for a whole side or not at all.".into(),
        NobodyFights => "Neither side has a ship or a structure.".into(),
        Purpose { round, side, unit } => format!("round {round}, {side}, {unit}"),
        Won { side, left } => format!("{side} wins with {left} left."),
        BothDied => "Both sides are destroyed.".into(),
        Damaged(count) => format!("{} damaged", counted(count, "destroyer", "destroyers")),
        Round(round) => format!("Round {round}"),
        Hits { hits: 0, .. } => "No hits.".into(),
        Hits { hits: 1, shielded: true } => "1 hit, which the shields stop.".into(),
        Hits { hits, shielded: true } => format!("{hits} hits, of which the shields stop one."),
        Hits { hits, .. } => format!("{}.", counted(hits, "hit", "hits")),
        EnemyLeft(left) => format!("The enemy is left with {left}."),
        EnemyDestroyed => "The enemy is destroyed.".into(),
        OnlyModifiers => {
            "Give only the attacker's technologies and whether it moved: its ships are the answer.".into()
        }
        NoDefence => "The defence needs a ship or a structure.".into(),
        ChanceOutOfRange => "The wanted chance is above 0 and below 1, such as 0.9.".into(),
        Advised { fleet, price, chance, exact: true } => {
            format!("The cheapest fleet is {fleet}: it is worth {price} yen and wins {chance} of the time.")
        }
        Advised { fleet, price, chance, .. } => format!(
            "As an estimate, send {fleet}: that is worth {price} yen and wins about {chance} of the time. A cheaper fleet may exist."
        ),
        NoFleetWillDo => {
            format!(
                "As an estimate, no fleet of up to {} ships wins so often. Only some mixes of ships were tried.",
                grouped(MAX_SHIPS.into())
            )
        }
    }
}

pub(super) fn remark(remark: Remark) -> String {
    match remark {
        Remark::ShieldsStop { hits, stopped } => format!("{hits} hits, of which the shields stop {stopped}."),
        Remark::Damaged(units) => format!("{units} damaged"),
        Remark::Effect { technology, bonus } => effect(technology, bonus),
        #[cfg(feature = "turns")]
        Remark::AdvisedRoughly { fleet, price, is_likely } => format!(
            "As an estimate, send {fleet}: that is worth {price} yen and {} wins. A cheaper fleet may exist.",
            if is_likely { "nearly always" } else { "hardly ever" }
        ),
    }
}

fn effect(technology: Technology, bonus: u32) -> String {
    use Technology::*;
    match technology {
        EnergyShields => format!("The first {bonus} hits of a battle are cancelled, if you brought a ship."),
        IonCannons => format!("Posts and civilisations roll {bonus} more dice."),
        PlasmaWeapons => format!("Your ships hit on {bonus} less if any of them moved into the battle."),
        FusionEngines => format!("Every ship moves {bonus} sectors farther."),
        Robotics => format!("Each turn's building takes {bonus} metal less."),
        ProteinFarms => format!(
            "From the next turn on, {} without food.",
            counted(bonus, "planet produces", "planets produce")
        ),
        Messiah => format!("{} of influence a turn.", counted(bonus, "more free point", "more free points")),
        ReligiousLeader | Prophet => LEXICON.technology(technology).1.into(),
    }
}
