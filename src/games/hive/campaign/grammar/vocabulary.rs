//! The words of orders.

use crate::base::hex::Direction;
use crate::games::hive::battle::text::CAPITOL;
use crate::games::hive::campaign::map::Spot;
use crate::games::hive::campaign::order::{Aim, Sort};
use crate::games::hive::tables::{BUILDINGS, Building, UNITS, Unit};
use crate::orders::forms::{self, Dictionary, Link, Term};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
    Hex(Spot),
    /// A hex that heads what follows it: "C4:".
    Label(Spot),
    Capitol,
    Toward(Direction),
    Units(Sort),
    Building(Building),
    Credits,
    /// "A" or "another".
    One,
    New,
    Each,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    Make,
    Spend,
    /// Verbs that may buy, build or move, by what comes with them.
    Get,
    Put,
    Upgrade,
    Fortify,
    Designate,
    Demolish,
    Downgrade,
    Move(Aim),
    /// A move whose object is where it goes.
    Take,
    Support,
    Give,
    Transfer,
    Expect,
    Hold,
    Defend,
    Bank,
}

impl forms::Word for Word {
    type Verb = Verb;
}

/// Makes the table of verbs, and one pattern of those before each `+`. The others are common in chatter, so they are
/// verbs only in a clause that is otherwise an order.
macro_rules! verbs {
    ($($verb:expr => $sure:literal + $everyday:literal,)*) => {
        pub const VERBS: &str = concat!($($sure, "|",)* "pick up");
        const VERB_ROWS: &[(&str, Verb)] = &[$((concat!($sure, "|", $everyday), $verb)),*];
    };
}

verbs! {
    Verb::Make => "build|builds|buy|buys|recruit|recruits|raise|train|produce|purchase|construct|make|launch|found|\
        erect|enlist|hire|muster|conscript" + "building|buying|recruiting|raising|training|making|raises|trains|produces|\
        constructs|founds|founding|purchases|purchasing|establish|create|commission|draft|levy|spawn|set up|put up|\
        raise up|lay down|build up|start|goes up|churn out|churns out|crank out|cranks out|pump out|pumps out|musters|enlists|\
        hires|levies|erects|throw up|put down|plop down|plonk down|slap down|commissions|mobilize|mobilise|summon|assemble|\
        turn out|turns out|call up|calls up|rise|rises|queue|rec|bld|spending|recruitment|production|construction",
    Verb::Spend => "spend|spends|pay|pays" + "invest|paying",
    Verb::Get => "get me|gimme" + "get|gets|can have|may have|getting|give me|add|adding|order up|let 's have|lets have|ill have|\
        can i get|can i have|could i get|could i have|id like|i would like|i want|we want|i need|we need",
    Verb::Put => "deploy" + "settle|expand|expands|put|puts|putting|place|station|plop|stick|drop|deploys",
    Verb::Upgrade => "upgrade|upgrades" + "upgrading|upg|convert|converts|turns|become|becomes|change|improve|promote|replace|\
        bump|bump up|level up|elevate|develop|transform|grow|grows",
    Verb::Fortify => "fortify" + "fortifies|fortifying",
    Verb::Designate => "designate|designates" + "nominate",
    Verb::Demolish => "demolish|demolishes|raze|tear down|dismantle|destroy" + "demolishing|knock down|pull down|\
        burn down|bulldoze|scrap|remove|level|demo|get rid of",
    Verb::Downgrade => "downgrade|reduce" + "revert|strip|strip down|knock|knock back",
    Verb::Move(Aim::Go) => "move|moves|mv|send|sends|march|marches|go|goes|ride|advance|retreat|withdraw" + "moving|\
        sending|marching|going|rides|advances|advancing|retreats|shift|shifts|relocate|redeploy|reposition|bring|pull|\
        pull back|fall back|falls back|push|pushes|head|heads|walk|walks|gallop|gallops|dispatch|dispatches|lead|leads|run|rush|\
        pour|pours|surge|surges|sweep|sweeps|stream|streams|shuffle|shuffles|slide|slides|roll|rolls|ferry|ship out|hurry|\
        trot|trots|cross|crosses|pulls|pulls back|brings|withdraws|redeploys|relocates|pushing|pulling|shifting|bringing|\
        heading|riding|retreating|withdrawing|swing|assign|split|evacuate|spread|proceed|travel|return|move up|move out|set out|sets out|continue|mov|movement",
    Verb::Take => "claim|claims|explore|reinforce" + "take|takes|taking|claiming|occupy|occupies|colonize|colonise|\
        backfill|refill|beef up|shore up|bolster|strengthen|reinforcing|grabbing|grabs|seizes|\
        grab|seize|secure|annex|enter|enters|scout|reinforces|join|joins|go along|goes along|come along|follow|follows",
    Verb::Move(Aim::Attack) => "attack|attacks|atk|invade|invades|assault|capture|conquer" + "attacking|invading|att|\
        assaults|storm|storms|hit|hits|strike|strikes|charge|charges|engage|engages|raid|smash|crush|sink|ram|throw|throws|throwing|hurl|\
        fall upon|falls upon|fall on|descend on|descend upon|hitting|storming|assaulting|charging|pounce on|pile into|\
        go for|goes for|going for|goes after|going after|go after|launch an attack|go on the offensive|mount an attack|two pronged attack|launch an assault|launch an invasion|make an attack|all out attack|invasion|\
        counterattack|counter attack|retake|take back",
    Verb::Move(Aim::Sail) => "sail|sails" + "sailing|set sail|sets sail|steam|steams|cruise",
    Verb::Move(Aim::Load) => "load|loads|embark|embarks|board|boards" + "loading|load up|pick up|picks up|go aboard|fill",
    Verb::Move(Aim::Unload) => "unload|unloads|disembark|disembarks|land|lands|drop off" + "make a landing|drops|drops off|unloading|landing|offload|\
        debark|go ashore|goes ashore|come ashore|put ashore|wade ashore|wades ashore|storm ashore|splash ashore",
    Verb::Support => "support|supports|fly|flies|assist|assists" + "cover|covers|help|helps|patrol|patrols|sup|supp|supporting|flying|bomb|bombs|\
        strafe|scramble|back up|back that up|back it up|back them up|backs up|backs|provide|provides|fly cover|flies cover|fly support|flies support",
    Verb::Give => "give|gives|gift|donate|cede|hand over" + "giving|gifts|cedes|bestow|bestows|grant|grants|hand|hands|lend|loan|wire|\
        toss|handing|handing over|gifting|donating|ceding|repay|pay back|\
        sign|sign over|turn over|surrender",
    Verb::Transfer => "transfer" + "transfers|transferring",
    Verb::Expect => "expect|expects|expecting" + "receive|receiving|gives me|is giving me|sends me|is sending me|pays me|\
        is paying me|will give me|will send me|will pay me",
    Verb::Hold => "hold|holds|stay|stays|stay put|stays put|do nothing" + "leave|leaving|keep|keeping|holding|remain|remains|sit tight|sits tight|\
        stand fast|stands fast|dig in|digs in",
    Verb::Defend => "defend|defends" + "guard|guards|protect|protects",
    Verb::Bank => "bank|save" + "saving|banking",
}

/// They order what stands before them: "a town shall be built".
pub const PARTICIPLES: [(&str, Verb); 10] = [
    ("built|bought|raised|recruited|trained|founded|constructed|erected|purchased", Verb::Make),
    ("upgraded|converted|turned", Verb::Upgrade),
    ("demolished|razed|torn down", Verb::Demolish),
    ("moved|sent", Verb::Move(Aim::Go)),
    ("attacked|invaded", Verb::Move(Aim::Attack)),
    ("loaded", Verb::Move(Aim::Load)),
    ("unloaded|landed", Verb::Move(Aim::Unload)),
    ("given|ceded|paid|transferred", Verb::Give),
    ("fortified", Verb::Fortify),
    ("banked|saved", Verb::Bank),
];

pub const CREDITS: &str = "credits|credit|creds|cred|cr|c|gold|coins|money|cash|$";

/// Ruling 9 gives the first of each direction; the compass does as well.
#[rustfmt::skip]
const WORDS: [(&str, Word); 19] = [
    ("in the bank|in the treasury", Word::Credits),
    ("su|straight up|up|north", Word::Toward(Direction::N)),
    ("ru|right up|up right|up and right|up and to the right|up to the right|right and up|ne|northeast|north east", Word::Toward(Direction::Ne)),
    ("rd|right down|down right|down and right|down and to the right|down to the right|right and down|se|southeast|south east", Word::Toward(Direction::Se)),
    ("sd|straight down|down|south", Word::Toward(Direction::S)),
    ("ld|left down|down left|down and left|down and to the left|down to the left|left and down|sw|southwest|south west", Word::Toward(Direction::Sw)),
    ("lu|left up|up left|up and left|up and to the left|up to the left|left and up|nw|northwest|north west", Word::Toward(Direction::Nw)),
    ("land units|land unit|troops|troop|soldiers|men|garrison|cargo|passengers", Word::Units(Sort::Troops)),
    ("ships|ship|fleet|navy", Word::Units(Sort::Ships)),
    ("units|unit|forces|stack", Word::Units(Sort::Any)),
    ("empty transport*|empty transport ship*|unloaded transport*|empty boat*|empty trans|empty tr", Word::Units(Sort::EmptyTransports)),
    ("loaded transport*|loaded transport ship*|full transport*|laden transport*|loaded boat*|loaded trans|loaded tr", Word::Units(Sort::LoadedTransports)),
    ("air support|air cover|air strike|airstrike|air|bombers", Word::Units(Sort::Only(Unit::Airwing))),
    ("horsemen|riders", Word::Units(Sort::Only(Unit::Cavalry))),
    (CAPITOL, Word::Capitol),
    (CREDITS, Word::Credits),
    ("a|an|another|single|lone", Word::One),
    ("new|newly built|newly bought|newly recruited|fresh", Word::New),
    ("each|each of|apiece", Word::Each),
];

#[rustfmt::skip]
const TERMS: [(&str, Term<Word>); 9] = [
    ("off of|up from|down from|frm|fr|f /|< -|< =", Term::Link(Link::From)),
    ("standing at|standing in|already at|already in|based at|based in|stationed at|stationed in|sitting at|sitting in|currently at|currently in|inside|aboard|on board", Term::Link(Link::On)),
    ("in to|over|as|down to|up to|up into|down into|across to|out to|vs|versus|in support of|\
      ends up in|end up in|ends up at|end up at|ending up in|ending in|ending at|ends in|stopping at|stopping in", Term::Link(Link::To)),
    ("supported by|backed by|backed up by|covered by|escorted by|carrying|loaded with|taking along", Term::Link(Link::With)),
    ("across|thru|by way of|passing through|going through|riding through|riding via|going via", Term::Link(Link::Via)),
    ("all of|everyone|everybody|as many|as much|whole|entire|maximum", Term::All),
    ("others|other|whatever is left|whatever 's left|what 's left|what is left|what remains|whatever remains|whatever money is left|whatever i have left|leftover|every other", Term::Rest),
    ("those|these|they|that one", Term::It),
    ("that attack|this attack|the attack|that assault|the assault|the battle|that battle|the fight|the invasion|that hex|\
      the same hex|the same place|the same target|the landing|already there", Term::There),
];

const FILLERS: &str = "i|we|ill|im|id|i am|we are|we will|i want to|we want to|i wish to|we wish to|one hex|1 hex|two hexes|2 hexes|one step|graciously|id like to|i would like to|am going to|i am going to|we are going to|\
    im going to|are going to|gonna|let|let 's|lets|'s|/|that|this|this turn|this round|as well|have|orders|use|just|please|go ahead and|to be|is to|are to|\
    first|together|jointly|combined|ones|dear|friends in|friends|launched|\
    hex|hexes|province|provinces|territory|tile|sea|waters|base|coast|shore|beach|front|border|neighbouring|neighboring|\
    adjacent|nearby|empty|unclaimed|neutral|enemy|east|west|eastward|westward|forward|ashore|inland|straight|directly|\
    position|positions|ground|else|completely|entirely|free|for free|behind|back|where they are|in place|available|\
    existing|worth|as possible|as i can|as i can afford|the building|and claim it|to claim it|and take it|and fight|defence of|defense of|his|her|ive got|\
    i have got|queen|king|emperor|empress|majesty|high command|council|general|admiral|captain|marshal|commander|lord|crown|tribute|payment|ownership|control|royal|imperial|commands|decrees|decree|command";

pub fn dictionary() -> Dictionary<Word> {
    let units = UNITS.iter().map(|row| (row.words, Word::Units(Sort::Only(row.id))));
    let buildings = BUILDINGS.iter().map(|row| (row.words, Word::Building(row.id)));
    let terms = TERMS.into_iter().chain([(FILLERS, Term::Filler)]);
    Dictionary::default()
        .verbs(VERB_ROWS.iter().copied())
        .words(units.chain(buildings).chain(WORDS))
        .terms(terms)
        .english()
}

impl Verb {
    /// What it says of a move, if it can order one.
    pub fn aim(self) -> Option<Aim> {
        match self {
            Self::Move(aim) => Some(aim),
            Self::Take | Self::Support | Self::Defend | Self::Transfer | Self::Put | Self::Get => {
                Some(Aim::Go)
            }
            _ => None,
        }
    }

    /// Whether the hex straight after it is where the units go.
    pub fn takes_target(self) -> bool {
        matches!(self, Self::Move(Aim::Attack) | Self::Take | Self::Support | Self::Defend)
    }
}
