//! The words of orders, other than names.

use crate::games::galaxy2::battle::text::{BATTALIONS, SQUADRONS, read_class, read_upgrade};
use crate::games::galaxy2::campaign::order::Matter;
use crate::games::galaxy2::campaign::tables::{BUILDINGS, Building, RESOURCES, Resource, Tech, UNIQUES};
use crate::games::galaxy2::tables::{GOVERNMENTS, Government, Kind, Unique};
use crate::prelude::*;
use crate::text::Cursor;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
    Verb(Verb),
    Link(Link),
    Filler,
    Number(u32),
    Resource(Resource),
    Building(Building),
    Tech(Tech),
    Unique(Unique),
    Government(Government),
    /// "Battalions" or "squadrons".
    Units(Kind),
    /// "Army" or "fleet".
    Kind(Kind),
    Population,
    Planet,
    Possessive,
    All,
    /// "All planets".
    Everywhere,
    Best,
    /// "It" or "there".
    It,
    If,
    /// What a standing order waits for; with `None`, whatever it answers.
    When(Option<Matter>),
    /// Leads up to a new name, or to several.
    Naming {
        several: bool,
    },
    /// A name that is being given.
    NewName,
}

/// The preposition that governs a word, or else its side of the verb.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Link {
    Subject,
    Object,
    On,
    To,
    From,
    With,
    For,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    Collect,
    /// Build, add, buy: what follows tells which.
    Make,
    Spend,
    Demolish,
    Disband,
    Explore,
    Rename,
    Colonize,
    Grow,
    Research,
    Recon,
    Govern,
    Give,
    Trade,
    Accept,
    CancelOffer,
    Recall,
    Move,
    Load,
    Attack,
    Invade,
    Relieve,
    Blockade,
    Choose(Matter),
    ClearStandingOrders,
    Pass,
    Resign,
}

#[rustfmt::skip]
const VERBS: [(&str, Verb); 30] = [
    ("collect|collects|gather|gathers|harvest|harvests|mine|mines|produce|produces|yields|take|takes|collecting", Verb::Collect),
    ("build|builds|construct|constructs|add|adds|buy|buys|purchase|recruit|recruits|raise|raises|reinforce|train|\
      upgrade|upgrades|equip|install|make|makes|gets|create|rebuild|replace|\
      building|adding|buying|recruiting|upgrading", Verb::Make),
    ("spend|spends", Verb::Spend),
    ("demolish|demolishes|raze|scrap|destroy|remove|tear down|dismantle", Verb::Demolish),
    ("disband|disbands|dismiss", Verb::Disband),
    ("explore|explores|survey|exploring|exploration :", Verb::Explore),
    ("rename", Verb::Rename),
    ("colonize|colonise|colonizes|colonises|settle|settles|colonizing|colonising|colonization :|colonisation :", Verb::Colonize),
    ("grow|grows|feed|increase|growing|growth :", Verb::Grow),
    ("research|researches|study|develop|learn|researching", Verb::Research),
    ("recon|spy|spies|spying|scout|reconnoiter|reconnoitre", Verb::Recon),
    ("switch|switching|change|changing|adopt|become|government|govt|gov", Verb::Govern),
    ("give|gives|gift|donate|pay|lend|lends|loan|teach|share|cede|giving|lending", Verb::Give),
    ("trade|trades|exchange|swap|offer|offers|sell|deal", Verb::Trade),
    ("accept|accepts|agree", Verb::Accept),
    ("cancel offer|cancel offers|cancel my offer|cancel the offer|withdraw offer|withdraw my offer|withdraw the offer|\
      cancel trade|cancel the trade", Verb::CancelOffer),
    ("recall|reclaim|return|returns|take back|give back|end loan|end the loan|cancel loan|cancel the loan|\
      call off the loan|call off|stop lending", Verb::Recall),
    ("move|moves|moving|send|sends|sending|\
      transfer|transfers|go|goes|fly|flies|put|station|relocate|migrate|unload|land|lands|disembark", Verb::Move),
    ("load|loads|loading|board|boards|embark|embarks|pick up|picks up", Verb::Load),
    ("attack|attacks|attacking|assault|assaults|strike|strikes|engage|engages", Verb::Attack),
    ("invade|invades|invading|capture|captures|conquer", Verb::Invade),
    ("relieve|relieves|break the blockade|breaks the blockade|break blockade", Verb::Relieve),
    ("blockade|blockades|besiege|besieges|siege", Verb::Blockade),
    ("defend|defends|defending|fight|fights|stand and fight|hold|holds|\
      accept battle|accept the battle|accepts battle|accepts the battle", Verb::Choose(Matter::Defend)),
    ("retreat|retreats|withdraw|withdraws|flee|flees|decline|decline battle|decline the battle", Verb::Choose(Matter::Withdraw)),
    ("fall back|falls back|regroup|regroups", Verb::Choose(Matter::FallBack)),
    ("respawn|respawns|resurrect|come back|comes back", Verb::Choose(Matter::Respawn)),
    ("give up|gives up|sacrifice|lose", Verb::Choose(Matter::GiveUp)),
    ("clear standing orders|cancel standing orders|clear my standing orders|cancel my standing orders|\
      clear all standing orders|cancel all standing orders|no standing orders", Verb::ClearStandingOrders),
    ("pass|no orders|do nothing", Verb::Pass),
];

#[rustfmt::skip]
const OTHERS: [(&str, Word); 28] = [
    ("it|there", Word::It),
    ("resign|resign from the game", Word::Verb(Verb::Resign)),
    ("on|at|in|above|over", Word::Link(Link::On)),
    ("to|onto|on to|into|aboard|as|->|against|back to", Word::Link(Link::To)),
    ("from|off|out of", Word::Link(Link::From)),
    ("with|using|w /|by", Word::Link(Link::With)),
    ("for|in exchange for|in return for", Word::Link(Link::For)),
    (":|=|a|an|the|my|our|its|their|of|is|are|will|gets a|new|more|another|x|times|time|first|point|points|\
      technology|tech|resources|plan|battle plan|formation|orbit|this plan|this formation|as follows|again|as usual", Word::Filler),
    ("once", Word::Number(1)),
    ("twice", Word::Number(2)),
    (BATTALIONS, Word::Units(Kind::Army)),
    (SQUADRONS, Word::Units(Kind::Fleet)),
    ("ships", Word::Units(Kind::Fleet)),
    ("army|armies", Word::Kind(Kind::Army)),
    ("fleet|fleets", Word::Kind(Kind::Fleet)),
    ("population|pop|pops|people|colonists|settlers", Word::Population),
    ("planet|planets|world|worlds|colonies", Word::Planet),
    ("'s", Word::Possessive),
    ("all|every|each|everything|rest|remainder|max|evenly|both|everything else|all other|all the other", Word::All),
    ("everywhere|everywhere else|elsewhere|all others", Word::Everywhere),
    ("best|best found|best one|best one found|best planet found|best find|best uncolonized|\
      whatever i find|whatever we find", Word::Best),
    ("if|when|whenever|if i am|if we are|if im|if it is|if i|if we", Word::If),
    ("attacked|invaded|under attack", Word::When(Some(Matter::Defend))),
    ("beaten|defeated|if i lose|if we lose|if it loses", Word::When(Some(Matter::FallBack))),
    ("destroyed", Word::When(Some(Matter::Respawn))),
    ("population falls|population drops|pop falls|pop drops|blockaded", Word::When(Some(Matter::GiveUp))),
    ("standing order|standing orders|always|by default|from now on", Word::When(None)),
    ("name it|call it|named|called|name the planet|name the army|name the fleet|naming it|name|\
      call the planet|call the army|call the fleet|if i find a planet name it|if i find a planet , name it|\
      if i find a planet call it|if i find a planet , call it", Word::Naming { several: false }),
];

const SEVERAL_NAMES: &str = "name them|call them|names|name the planets|naming them";

/// The spellings of all words, by their first letter, so that a token is compared with few of them.
pub struct Vocabulary([Vec<(&'static str, Word)>; 32]);

fn shelf(text: &str) -> usize {
    text.bytes().next().map_or(0, |first| usize::from(first) % 32)
}

impl Vocabulary {
    pub fn new() -> Self {
        let mut vocabulary = Self(Default::default());
        let mut add = |pattern: &'static str, word| {
            for spelling in pattern.split('|') {
                vocabulary
                    .0
                    .get_mut(shelf(spelling))
                    .into_iter()
                    .for_each(|shelf| shelf.push((spelling, word)));
            }
        };
        VERBS.iter().for_each(|(pattern, verb)| add(pattern, Word::Verb(*verb)));
        OTHERS.iter().for_each(|(pattern, word)| add(pattern, *word));
        add(SEVERAL_NAMES, Word::Naming { several: true });
        RESOURCES.iter().for_each(|row| add(row.words, Word::Resource(row.id)));
        BUILDINGS.iter().for_each(|row| add(row.words, Word::Building(row.id)));
        UNIQUES.iter().for_each(|row| add(row.words, Word::Unique(row.id)));
        GOVERNMENTS.iter().for_each(|row| add(row.words, Word::Government(row.id)));
        Tech::all().for_each(|tech| add(tech.words(), Word::Tech(tech)));
        vocabulary
    }

    /// Steps over the longest word that starts here.
    pub fn read(&self, cursor: &mut Cursor) -> Option<Word> {
        let (start, token) = (*cursor, &cursor.peek()?.text);
        if let Some(times) =
            token.strip_prefix('x').filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit()))
        {
            let times = times
                .chars()
                .try_fold(0u32, |sum, c| Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?)));
            return cursor.take(|_| times.map(Word::Number));
        }
        let word =
            if cursor.sees("a dozen|a hundred") { None } else { cursor.choose(self.0.get(shelf(token))?) };
        if let Some(Word::Tech(_)) = word {
            // These take a code in brackets after the name too.
            *cursor = start;
            return read_upgrade(cursor)
                .map(Tech::Upgrade)
                .or_else(|| read_class(cursor).map(Tech::Class))
                .map(Word::Tech);
        }
        word.or_else(|| cursor.digits().or_else(|| cursor.number()).map(Word::Number))
    }

    /// What a word means by itself.
    pub fn meaning(&self, text: &str) -> Option<Word> {
        self.0
            .get(shelf(text))?
            .iter()
            .find(|(spelling, _)| spelling.eq_ignore_ascii_case(text))
            .map(|(_, word)| *word)
    }

    /// For offering in place of a mistyped word.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let is_worth_offering = |(spelling, word): &&(&str, Word)| spelling.len() > 3 && !word.is_slight();
        self.0.iter().flatten().filter(is_worth_offering).map(|(spelling, _)| *spelling)
    }
}

impl Word {
    /// What an order with this word and verb is paid in. Never a price that a rival pays.
    pub fn price(self, verb: Option<Verb>) -> Option<Resource> {
        match (self, verb) {
            (_, Some(Verb::Grow)) => Some(Resource::Food),
            (_, Some(Verb::Research)) => Some(Resource::Science),
            (Self::Units(_), _) => Some(Resource::Minerals),
            (Self::Population | Self::Government(_), _) | (Self::Tech(_), None | Some(Verb::Make)) => {
                Some(Resource::Energy)
            }
            _ => None,
        }
    }

    /// Whether an order means the same without it.
    pub fn is_slight(self) -> bool {
        matches!(self, Self::Filler | Self::Link(_) | Self::Possessive | Self::Planet | Self::Kind(_))
    }
}

impl Verb {
    pub fn takes_plan(self) -> bool {
        matches!(self, Self::Attack | Self::Invade | Self::Relieve | Self::Choose(Matter::Defend))
    }
}
