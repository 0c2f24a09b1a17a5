//! The words of orders, other than names.

use super::Term;
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::battle::text::{BATTALIONS, SQUADRONS};
use crate::games::galaxy2::campaign::order::Matter;
use crate::games::galaxy2::campaign::tables::{BUILDINGS, Building, RESOURCES, Resource, Tech, UNIQUES};
use crate::games::galaxy2::tables::{GOVERNMENTS, Government, Kind, Unique};
use crate::orders::forms::{self, Dictionary, Link};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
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
    /// "All planets".
    Everywhere,
    Best,
    If,
    /// What a standing order waits for; with `None`, whatever it answers.
    When(Option<Matter>),
    /// A name that is being given.
    NewName,
    /// Of a battle plan.
    Column(Column),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    Collect,
    /// Build, add, buy: what follows tells which.
    Make,
    Put,
    Take,
    Spend,
    /// Have, let: it only leads up to another.
    Have,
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
const VERBS: &[(&str, Verb)] = &[
    ("collect|collects|gather|gathers|harvest|harvests|mine|mines|produce|produces|yield|yields|extract|extracts|\
      generate|generates|farm|farms|reap|collecting|gathering|harvesting|mining|producing|farming|focus|focuses|\
      go all in|goes all in|work the|dig|digs|dig up|digs up|pump out|pumps out|churn out|churns out|crank out|\
      cranks out|does|reaps|yielding|bring in|brings in|haul in|hauls in", Verb::Collect),
    ("build|builds|construct|constructs|add|adds|buy|buys|purchase|purchases|recruit|recruits|raise|raises|\
      construction of|construction on|train|trains|upgrade|upgrades|equip|equips|install|installs|make|makes|gets|\
      gets a|getting|create|rebuild|replace|erect|erects|put up|puts up|goes up|set up|sets up|throw up|lay down|break ground on|\
      establish|found a|open|commission|hire|enlist|draft|muster|conscript|levy|outfit|fit|refit|retrofit|arm|kit out|\
      bolster|strengthen|beef up|top up|bulk up|boost|fortify|attach|receives|gains|want|would like|id like|be built|\
      be constructed|be raised|be erected|be added|be recruited|be upgraded|be equipped|building|constructing|adding|\
      buying|recruiting|upgrading|reinforcing|equipping|installing|raising|training", Verb::Make),
    ("put|puts|putting|place|get|set|stick|slap|assign|reinforce|reinforces|work on|working on|get started on|start on|starts on|\
      start work on|starts work on", Verb::Put),
    ("take|takes|taking", Verb::Take),
    ("spend|spends|spending|use|invest", Verb::Spend),
    ("have|let|tell|instruct|do|run|perform|conduct|carry out|launch|launches|begin|begins|start|starts|roll|\
      maintain|maintains|keeps|keep up|keeps up|continue|continues|tighten|tightens", Verb::Have),
    ("demolish|demolishes|raze|scrap|destroy|remove|tear down|knock down|pull down|dismantle|bulldoze|get rid of|\
      decommission|shut down|demolishing|scrapping|be demolished", Verb::Demolish),
    ("disband|disbands|dismiss|dissolve|disbanding", Verb::Disband),
    ("explore|explores|survey|exploring|exploration :|an exploration|one exploration|1 exploration|exploration roll|\
      an exploration roll|one exploration roll|1 exploration roll|explorations|exploration rolls|expeditions|expl|\
      exp|an expedition|expedition|for exploration|roll for exploration|scan|search|chart|probes|scouts out", Verb::Explore),
    ("rename|renames|renaming|rechristen|change the name of", Verb::Rename),
    ("colonize|colonise|colonizes|colonises|settle|settles|colonizing|colonising|settling|colonization :|\
      colonisation :|found a colony|found a new colony|establish a colony|start a colony|plant a colony|\
      set up a colony|get a colony started|get a colony going|\
      build a colony|col|plant the flag|plant a flag|plant our flag|be colonized|be colonised|be settled", Verb::Colonize),
    ("grow|grows|feed|increase|increases|expand|growing|feeding|growth :|growth on|growth for|growth at|breed|\
      bump|bump up", Verb::Grow),
    ("research|researches|study|studies|develop|develops|learn|unlock|discover|invent|res|finish|put my labs to work|\
      set my labs to work|\
      researching|studying|developing|be researched|tech :|r & d", Verb::Research),
    ("recon|spy|spies|spying|scout|scouting|reconnoiter|reconnoitre|reconnaissance|espionage|infiltrate|investigate|\
      surveil|snoop|gather intel|gather intelligence|intel|take a look|have a look|look into|look at|keep an eye on|find out what is on|find out about|peek", Verb::Recon),
    ("switch|switches|switching|change|changes|changing|adopt|adopts|adopting|become|becomes|becoming|convert|reform|\
      transition|proclaim|declare|institute|embrace|government|govt|gov|form of government", Verb::Govern),
    ("give|gives|gift|gifts|donate|donates|pay|pays|lend|lends|loan|loans|teach|share|cede|cedes|grant|hand|hand over|\
      sharing|teaching|handing|hands|slip|toss|can have|may have|ceding|\
      wire|can borrow my|can borrow our|may borrow my|borrow my|borrow our|giving|gifting|lending|loaning|donating|be given", Verb::Give),
    ("trade|trades|exchange|swap|offer|offers|sell|deal|barter|propose|proposal|trading|offering|selling", Verb::Trade),
    ("accept|accepts|agree|accepting", Verb::Accept),
    ("cancel offer|cancel offers|cancel my offer|cancel the offer|withdraw offer|withdraw my offer|withdraw the offer|\
      cancel trade|cancel the trade|cancel my trade|retract my offer|rescind my offer", Verb::CancelOffer),
    ("recall|recalls|reclaim|return|returns|take back|give back|call back|end loan|end the loan|end my loan|\
      cancel loan|cancel the loan|call off the loan|call off|stop lending|recalling", Verb::Recall),
    ("move|moves|moving|send|sends|sending|transfer|transfers|transferring|go|goes|going|fly|flies|station|relocate|\
      relocates|migrate|migrates|unload|unloads|land|lands|disembark|disembarks|pull|pulls|bring|deploy|deploys|\
      redeploy|redeploys|dispatch|shift|march|marches|head|heads|heading|sail|sails|jump|jumps|travel|travels|proceed|\
      proceeds|reposition|rebase|ferry|ship|shuttle over|transport|drop|drop off|evacuate|resettle|garrison|park|\
      leaves|departs|rush|rushes|hurry|come|comes|pulling|bringing|deploying|flying|shipping|stationing|relocating|\
      set course|sets course|order the|orders the|be moved|be sent|be transferred|mv", Verb::Move),
    ("load|loads|get on|gets on|loading|board|boards|boarding|embark|embarks|pick up|picks up|take aboard|\
      takes aboard|take on board", Verb::Load),
    ("attack|attacks|attacking|assault|assaults|strike|strikes|engage|engages|hit|hits|raid|raids|atk|\
      go after|goes after", Verb::Attack),
    ("invade|invades|invading|invasion|capture|captures|conquer|conquers|storm|storms|seize|seizes", Verb::Invade),
    ("relieve|relieves|break the blockade|breaks the blockade|break blockade|lift the blockade|drive off|fight off|\
      chase off|repel", Verb::Relieve),
    ("blockade|blockades|blockading|under blockade|under siege|besiege|besieges|siege|lay siege|lays siege", Verb::Blockade),
    ("defend|defends|defending|def|defence of|defense of|meet|meets|intercept|intercepts|fight|fights|stand and fight|\
      stands and fights|hold|holds|hold the line|holds the line|stand firm|stands firm|stand their ground|\
      stands its ground|stand ground|accept battle|accept the battle|accepts battle|accepts the battle", Verb::Choose(Matter::Defend)),
    ("retreat|retreats|withdraw|withdraws|flee|flees|decline|declines|decline battle|decline the battle|\
      declining battle|declining the battle|declines battle|declines the battle|refuse battle|refuses battle|avoid battle|pull out|pulls out|run away|\
      retreating|withdrawing|without a fight|without fighting|rather than fight|instead of fighting", Verb::Choose(Matter::Withdraw)),
    ("fall back|falls back|regroup|regroups", Verb::Choose(Matter::FallBack)),
    ("respawn|respawns|re form|re - form|resurrect|come back|comes back", Verb::Choose(Matter::Respawn)),
    ("give up|gives up|the building i give up|the one i give up|the building to give up|the building to drop|the one to drop|sacrifice|lose", Verb::Choose(Matter::GiveUp)),
    ("clear standing orders|no standing orders", Verb::ClearStandingOrders),
    ("pass|passing|skip my turn|skip this turn|no orders|do nothing", Verb::Pass),
    ("resign|resign from the game", Verb::Resign),
];

/// The verbs that give way to a second one.
pub const AUXILIARIES: &str = "have|let|tell|instruct|do|run|perform|conduct|carry out|launch|launches|begin|begins|\
      start|starts|use|go|going|make|get|put|set|set up|sets up|assign|establish|declare|want|would like|id like|\
      roll|puts|place|maintain|maintains|keeps|keep up|keeps up|continue|continues|tighten|tightens";

/// With whether several names follow.
pub const NAMINGS: [(&str, bool); 2] = [
    (
        "name it|call it|named|called|name|name the planet|name the army|name the fleet|naming it|calling it|to be called|is now called|\
      be renamed|be renamed to|is renamed|is renamed to|be called|be named|\
      name to|should be called|shall be called|should be named|should be renamed|should be renamed to|\
      to be named|christen it|dubbed|known as|call the planet|call the army|call the fleet|call the new army|call the new fleet|\
      call the new planet|call the new world|call any planet|call any find|call whatever i find|call whatever we find|\
      call anything i find|call what i find",
        false,
    ),
    ("name them|call them|names|name the planets|naming them|calling them", true),
];

#[rustfmt::skip]
const WORDS: &[(&str, Word)] = &[
    ("black ops center|black ops centre|black ops facility|black ops unit|black ops team|black ops people|black ops agents|spy network", Word::Building(Building::BlackOps)),
    ("science lab|research laboratory|research facility|research center", Word::Building(Building::Laboratory)),
    (BATTALIONS, Word::Units(Kind::Army)),
    (SQUADRONS, Word::Units(Kind::Fleet)),
    ("soldiers|infantry", Word::Units(Kind::Army)),
    ("ships|warships", Word::Units(Kind::Fleet)),
    ("army|armies", Word::Kind(Kind::Army)),
    ("fleet|fleets|navy", Word::Kind(Kind::Fleet)),
    ("population|pop|pops|people|colonists|settlers|citizens|pioneers", Word::Population),
    ("planet|planets|world|worlds|colony|colonies", Word::Planet),
    ("'s", Word::Possessive),
    ("everywhere|everywhere i can|wherever i can|wherever possible|everywhere else|elsewhere|all others|everyone|everybody", Word::Everywhere),
    ("best|best found|best one|best one found|best planet found|best find|best uncolonized|whatever i find|\
      whatever we find", Word::Best),
    ("if|when|whenever|in case|should the|should my|if i am|if we are|if im|if it is|if i|if we", Word::If),
    ("attacked|anyone attacks|someone attacks|invaded|under attack", Word::When(Some(Matter::Defend))),
    ("beaten|defeated|if i lose|if we lose|if it loses|if they lose|loses|are beaten|in case of defeat", Word::When(Some(Matter::FallBack))),
    ("destroyed", Word::When(Some(Matter::Respawn))),
    ("if i lose population|if i lose pop|if we lose population|population falls|population drops|pop falls|pop drops|blockaded", Word::When(Some(Matter::GiveUp))),
    ("standing order|standing orders|always|by default|from now on", Word::When(None)),
];

#[rustfmt::skip]
const TERMS: [(&str, Term); 6] = [
    ("ex", Term::Link(Link::From)),
    ("to our friends|to my friends|to my ally|to our allies|aboard|as|on board|vs|versus|vs .", Term::Link(Link::To)),
    ("evenly|equally|as much|full|entire|whole", Term::All),
    ("nothing but|anywhere|that can|that can grow|no population needed|no pop needed|no colonists|without colonists|\
      without population|the secret of|the secrets of|down|eggheads|boffins|\
      time|first|point|points|technology|tech|resources|plan|battle plan|formation|orbit|this plan|this formation|\
      as follows|split|only|just|up|out|back|units|unit|worth|as possible|as it can|as i can|output|production|space|\
      deep space|galaxy|stars|the unknown|skies|mission|operation|uncolonized|free|is to|are to|spare|second|third|\
      next|home|facility|minds|jungle|ice|ash|desert|fertile|engines|fitted|installed|taken|drawn|today|usual|instead of collecting|in one lab|with one lab|\
      in the other|with the other|people of|citizens of|all out|in one column|in a single column|in two columns|\
      in 2 columns|in three columns|in 3 columns|in four columns|in 4 columns|in five columns|in 5 columns|in equal columns|\
      in two equal columns|in 2 equal columns", Term::Filler),
    ("single", Term::Number(1)),
    ("follows|follow it|follow them|follow it there|follow them there|goes with them|goes with it|goes along|comes along|tags along", Term::Same),
];

/// An unreadable clause with one of these is an error.
pub const OPENERS: &str = "collect|gather|harvest|build|construct|demolish|disband|explore|rename|colonize|colonise|\
      settle|grow|research|recon|spy|scout|switch|give|lend|trade|accept|recall|add|recruit|buy|upgrade|move|send|\
      load|unload|attack|attacks|invade|invades|relieve|blockade|blockades|defend|defends|retreat|withdraw|respawn|\
      resign|clear standing|my standing orders|fall back|missed day|collects|builds|explores|colonizes|grows|adds|\
      recruits|buys|upgrades|moves|loads|boards|retreats|withdraws|borrow|spend|name it|name them|call them|same as|\
      reinforce|equip|erect|exploration rolls|explorations|expedition|propose a trade|cancel offer|cancel offers|\
      cancel my offer|cancel the offer|cancel loan|cancel the loan|cancel standing|cancel my standing|cancel all standing";

pub const HEADINGS: &str = "collection|collect|resources|buildings|building|builds|build|improvements|economy|\
      expansion|exploration|colonization|colonisation|growth|research|recon|government|diplomacy|trade|military|\
      operations|ops|moves|attacks|battles|defence|defense|messages|planets|armies|fleets|collecting|exploring|\
      colonizing|growing|researching|construction|recruitment|recruiting|reinforcements|upgrades|movement|movements|\
      gifts|science|tech|technology";

pub const SECTIONS: &[(&str, Verb)] = &[
    ("collection", Verb::Collect),
    ("construction|recruitment|reinforcements", Verb::Make),
    ("exploration", Verb::Explore),
    ("colonization|colonisation", Verb::Colonize),
    ("growth", Verb::Grow),
    ("science|tech|technology", Verb::Research),
    ("movement|movements", Verb::Move),
];

pub fn dictionary() -> Dictionary<Word> {
    Dictionary::default()
        .words(RESOURCES.iter().map(|row| (row.words, Word::Resource(row.id))))
        .words(BUILDINGS.iter().map(|row| (row.words, Word::Building(row.id))))
        .words(UNIQUES.iter().map(|row| (row.words, Word::Unique(row.id))))
        .words(GOVERNMENTS.iter().map(|row| (row.words, Word::Government(row.id))))
        .words(Tech::all().map(|tech| (tech.words(), Word::Tech(tech))))
        .words(WORDS.iter().copied())
        .verbs(VERBS.iter().copied())
        .terms(TERMS)
        .english()
}

impl forms::Word for Word {
    type Verb = Verb;

    fn is_slight(self) -> bool {
        matches!(self, Self::Possessive | Self::Planet | Self::Kind(_))
    }

    fn is_condition(self) -> bool {
        matches!(self, Self::If | Self::When(_))
    }
}

impl Verb {
    pub fn takes_plan(self) -> bool {
        matches!(self, Self::Attack | Self::Invade | Self::Relieve | Self::Choose(Matter::Defend))
    }
}
