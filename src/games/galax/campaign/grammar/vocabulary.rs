//! The words of GALAX's orders.

use super::enemy::Enemy;
use crate::base::hex::Direction;
use crate::games::galax::campaign::helm::Maneuver;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::order::Idle;
use crate::games::galax::campaign::power::Power;
use crate::games::galax::tables::{WEAPONS, Weapon};
use crate::orders::forms::{self, Dictionary, Link};

pub type Term = forms::Term<Word>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    Move,
    /// Only a title has it.
    Face,
    Fire,
    Launch,
    Dock,
    Undock,
    Repair,
    Idle(Idle),
    Transfer(Power),
    Same,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
    /// The player's own, as the piece's names. `true` if they are named as a kind, and not one by one.
    Ships(bool),
    Hex(Spot),
    Nothing,
    /// What sets two parts of an order apart.
    Comma,
    Then,
    Dash,

    /// A word such as `FFRF`, before it is spelled out.
    Letters,
    Forward,
    Hexes,
    /// So many hexes forward, as `F2` says.
    Run(u32),
    Side(Maneuver),
    Slip,
    Turn,
    /// The singular, which cannot be the ship's own verb in `2 turns left`.
    OneTurn,
    About,
    Times(u32),
    Hexsides,
    Degrees,
    Compass(Direction),
    Face(Direction),
    Facing(Direction),
    Ends,

    /// A hex that its weapons follow.
    Mark(Spot),
    /// A number that its weapon follows.
    Shots(u32),
    Weapon(Weapon),
    Weapons(Weapon),
    Other,
    Each,
    Enemy(Enemy),
    /// An enemy ship and its range, in place of a hex.
    Tracked(usize, u32),
}

impl forms::Word for Word {
    type Verb = Verb;

    fn is_slight(self) -> bool {
        matches!(self, Self::Comma | Self::Then | Self::Dash)
    }
}

/// The order that a term can only be part of.
pub fn verb_of(term: Term) -> Option<Verb> {
    use Word::*;
    match term {
        Term::Verb(verb) => Some(verb),
        Term::Word(Mark(_) | Shots(_) | Weapon(_) | Weapons(_) | Enemy(_) | Tracked(..))
        | Term::All
        | Term::Rest => Some(Verb::Fire),
        Term::Word(Ships(_) | Hex(_) | Nothing | Comma | Then | Dash | Other | Each) => None,
        Term::Word(_) | Term::Number(_) => Some(Verb::Move),
        _ => None,
    }
}

#[rustfmt::skip]
const VERBS: [(&str, Verb); 9] = [
    ("move|moves|moving|movement|mv|mov|go|goes|going|fly|flies|advance|advances|advancing|proceed|proceeds|head|heads|\
      travel|travels|sail|sails|steam|steams|send|sends|bring|continue|continues|push|pushes|press|presses|burn|burns|thrust|\
      thrusts|drift|drifts|glide|glides|surge|surges|charge|charges|race|races|dart|darts|dash|dashes|creep|creeps|crawls|\
      lumbers|limps|slides|speeds|streaks|zooms|roars|screams|rushes|sweeps|edges|plows|ploughs|powers|accelerates|close|closes|close in|closes in|\
      course|maneuver|maneuvers|manoeuvre|manoeuvres|helm|path|route|repositions|cruise|cruises|rumbles|eases|coast|coasts|inches|nudge|nudges|\
      slips forward|slips ahead|keep going|keeps going|keep moving|keeps moving|rolls|hurtles|rockets forward|sprints|barrels|\
      forges|leaps forward|leaps ahead|jumps forward|jumps ahead|jump forward|steer|steers|relocate|relocates|reposition|sending|shift|shifts|park|parks|\
      make for|makes for|makes its way|makes her way|set course|sets course|set a course|sets a course|takes up position|\
      take up position|steps forward|step forward|returns|return|closes the distance|closes the range|close the distance", Verb::Move),
    ("fire|fires|firing|open fire|opens fire|opening fire|open up|opens up|attack|attacks|attacking|shoot|shoots|\
      shooting|target|targets|targeting|targetting|aim|aims|aiming|aimed|hit|hits|blast|blasts|strike|strikes|engage|\
      engages|bombard|bombards|rake|rakes|unleash|unleashes|unleashing|unload|unloads|loose|looses|let loose|lets loose|\
      let fly|lets fly|lob|lobs|hurl|hurls|throw|throws|drop|drops|put|puts|pour|pours|use|uses|trains|spits|hammers|\
      pounds|zap|zaps|strafe|strafes|split|splits|spread|spreads|gunnery|weapon|let rip|lets rip|light up|lights up|\
      concentrate|concentrates|focus|focuses|direct|directs|discharge|discharges|expend|expends|batters|pummels|pepper|peppers|\
      lashes|volley|volleys|salvo|fling|flings|dump|dumps|locks on|lock on|locks onto|is fired|are fired|be fired|\
      take a shot|takes a shot|takes a potshot|tgt|atk|have a go|has a go|blazes away|alpha strikes|weapons free|takes aim|take aim", Verb::Fire),
    ("launch|launches|launching|scramble|scrambles|deploy|deploys|release|releases|take off|takes off|lift off|lifts off|\
      sortie|sorties|send out|sends out|sends up|is launched|are launched|be launched|off the deck|off the carrier|off the carrier and into space|off the deck and into space|leaves the carrier|into space|into the air|\
      empties its hangar*|empties its bays|empties her hangar*|empty the hangar*|leaves the hangar|blast off|blasts off|in the air|launched|out of the hangar*|airborne|kick out|gets airborne", Verb::Launch),
    ("dock|docks|tie|ties|docking|land|lands|landing|berth|berths|moor|moors|recover|recovers|puts in|touches down|pull into|pulls into|\
      pulls in|pulls into dock|goes into dock|go into dock|limps into dock|slips into dock|in to dock|ties up|hooks up|links up|\
      comes in to land", Verb::Dock),
    ("undock|undocks|undocking|cast off|casts off|detach|detaches", Verb::Undock),
    ("repair|repairs|repairing|repaired|gets repaired|fix|fixes|fix up|fixes up|mend|mends|patch|patches|patch up|\
      patches up|heal|heals|rep|carries out repairs|carry out repairs|be repaired|get it repaired|get her repaired|have it repaired", Verb::Repair),
    ("hold|holds|holding|stay|stays|staying|stay put|stays put|staying put|remain|remains|wait|waits|sit|sits|stop|stops|halt|halts|pass|passes|idle|\
      stationary|remains stationary|remain stationary|stays stationary|\
      stand still|stands still|stand fast|stands fast|stands by|stand by|stands its ground|stands her ground|\
      keeps station|keep station|keeps position|maintain position|maintains position|all stop|full stop|no move|no moves|\
      no movement|no change|no orders|no action|do nothing|does nothing|does not move|doesnt move|will not move|wont move|\
      is not moving|not moving|isnt moving|without moving|keep|leave|hold station|holds station|holds the line|hold the line|\
      holds its ground|hold its ground|holds her ground|sits this one out|sit this one out|maintains|maintain|hangs back|hang back|stays back|stay back|stays home|stay home|\
      isnt going anywhere|goes nowhere|keeps its position|remains on station|stays on station|waits this turn out", Verb::Idle(Idle::Hold)),
    ("hold fire|holds fire|holding fire|hold your fire|hold its fire|holds its fire|holds her fire|hold their fire|cease fire|ceases fire|\
      no fire|no firing|no attack|no attacks|no shots|no shooting|does not fire|doesnt fire|does not shoot|doesnt shoot|\
      does not attack|doesnt attack|will not fire|wont fire|not firing|without firing|wont shoot|will not shoot|weapons hold|weapons tight|\
      keeps its guns quiet|keeps its guns silent|keeps its powder dry|guns silent", Verb::Idle(Idle::HoldFire)),
    ("jump|jumps|jump out|jumps out|jump away|jumps away", Verb::Idle(Idle::Jump)),
];

#[rustfmt::skip]
const WORDS: [(&str, Word); 30] = [
    ("followed by", Word::Then),
    ("none|nothing|nil|n / a", Word::Nothing),
    ("f|forward|forwards|fwd|fw|ahead|straight|straight ahead|straight on|straight forward|dead ahead", Word::Forward),
    ("hex|hexes|space|spaces|step|steps|squares|square", Word::Hexes),
    ("l|lt|left|port|portside|anticlockwise|anti clockwise|counterclockwise|counter clockwise|ccw", Word::Side(Maneuver::Left)),
    ("r|rt|right|starboard|stbd|clockwise|cw", Word::Side(Maneuver::Right)),
    ("sideslip|sideslips|side slip|side slips|slip|slips", Word::Slip),
    ("turns|turning|rotate|rotates|pivot|pivots|swing|swings|bank|banks|veer|veers|wheel|wheels|yaws|break|breaks|peels|jinks|cuts|turns back|bears|hooks|spin|spins|swivel|swivels|swerves|hang a|hangs a|changes|change|alters|alters course|changes course|change course|comes|come|makes a turn|\
      make a turn|makes one turn|make one turn", Word::Turn),
    ("turn", Word::OneTurn),
    ("turn around|turns around|turn round|turns round|turn about|turns about|come about|comes about|u - turn|about face", Word::About),
    ("once", Word::Times(1)), ("twice", Word::Times(2)), ("thrice", Word::Times(3)),
    ("times|time|facing|facings|pointing|pointed|oriented|heading|face|faces|to face|hexside|hexsides|hex side|hex sides|hex face|hex facing|side|sides|notch|notches|\
      point|points|click|clicks", Word::Hexsides),
    ("deg|degree|degrees|°", Word::Degrees),
    ("n|north", Word::Compass(Direction::N)), ("ne|northeast|north east", Word::Compass(Direction::Ne)),
    ("se|southeast|south east", Word::Compass(Direction::Se)), ("s|south", Word::Compass(Direction::S)),
    ("sw|southwest|south west", Word::Compass(Direction::Sw)), ("nw|northwest|north west", Word::Compass(Direction::Nw)),
    ("end|ends|ending|ends its turn|ends its move|ending its move|ending its turn|ends up|ending up|end up|to end|to end up|finishing|finishes|arriving|stopping in|stopping at", Word::Ends),
    ("other|another|second|2 nd", Word::Other),
    ("each|apiece", Word::Each),
    ("laser beams|laser bolts|laser blasts|laser cannons|laser batteries|laser shots|laser banks|beams", Word::Weapons(Weapon::Laser)),
    ("laser beam|laser cannon|laser shot|laser blast|laser fire|lsr|lzr|laser bolt|beam", Word::Weapon(Weapon::Laser)),
    ("rail cannon|rail shot|rail gun shot|railgun shot|rail gun slug|rail gun round|railgun round|railgun slug|slug", Word::Weapon(Weapon::RailGun)),
    ("rail gun shots|railgun shots|rail gun rounds|railgun rounds|rail gun slugs|railgun slugs|slugs", Word::Weapons(Weapon::RailGun)),
    ("mis|miss|mssl|rocket|missile shot", Word::Weapon(Weapon::Missile)),
    ("nuke missile|nuclear strike|nuclear warhead|nuclear weapon", Word::Weapon(Weapon::Nuke)),
];

#[rustfmt::skip]
const TERMS: [(&str, Term); 8] = [
    ("weapons|guns|mounts|the lot|all out|everything except the nuke*|everything but the nuke*|\
      everything except nuke*|everything but nuke*|all but the nuke*|all except the nuke*|alpha|every gun|whatever can reach|whatever reaches|full spread|batteries|broadside|full salvo|alpha strike|both weapons|both its weapons|both guns|every weapon", Term::All),
    ("both", Term::Word(Word::Each)),
    ("same hex|same spot|same place|same space|same target|that hex|that same hex", Term::There),
    ("too|as well|same move|same order|same orders|does the same thing|copies that|copies it|does exactly the same|\
      does the exact same|mirrors that|matches that", Term::Same),
    ("between|to bear on|aboard|on board|alongside|back on|back aboard", Term::Link(Link::On)),
    ("'s|her|his|is going to|are going to|gonna|needs to|wants to|makes|make|executes|performs|takes|gets|hard|sharp|\
      sharply|full|slowly|just|simply|single|lone|own|twin|normal|regular|conventional|last one|final|due|further|\
      she has|they have|it 's got|she 's got|available|position|positions|in place|in position|still|steady|\
      tight|where it is|where she is|where they are|itself|herself|self|for repairs|at full speed|at flank speed|\
      at top speed|full speed|1 hit|one hit|a hit|1 hp|1 point of damage|one point of damage|damage|damaged|battered|old|\
      little|gallant|proud|great|first|up|from there|same as always|same as usual|as follows|take|does|do|run|runs|give|gives|brings|\
      spend|spends|plot|plots|order|orders|sitting|current|currently|crews|crew|bow|nose|to bear|down|on the spot|\
      in a straight line|without turning|no turn|no turns|no turning|nothing fancy|nothing else|nothing more|right where it is|\
      right where she is|right there|keeps its heading|keeping its heading|holds its course|holds course|holding course|\
      on its current heading|on its current course|joins in|in total|total|shot|shots|finally|round|only|make sure|this time|after moving ,|without leaving its hex|in its hex|in its own hex|lets|\
      starts|begins|tries|try|adds|follows up|finishes with|\
      exactly|parked|alone|flagship|way|in the direction|same facing|same heading|keeping its facing|keeping the same facing|\
      that are|that is|that bears|which are|it carries|carried|still aboard|once it gets there|once it gets there it|once there|after which it|time to|its time to|\
      it 's time to|long shot|'s deck|i want|id like|enemy ships|having moved ,", Term::Filler),
    ("it 's down to|its down to|she 's down to|\
      hoping he|hoping they|i bet|im betting|im guessing|no idea|he wont|he cant|he will|theyre no use|\
      my guess is|i reckon|i expect|i suspect|i figure|i think he|i think she|i think they|no sense|no point|\
      no need to|no reason to", Term::Reason),
    ("might get lucky|cant wait|not much else|everything else can wait|where his|where their|where he|where they|\
      toward|towards|away from|closing|chasing|heading for|heading toward*|hopes|prays|ready to|ready for|guns blazing|\
      engines|screening|covering|out of the way|out of range|into range|in range|into position|for luck|where i think|\
      where i expect|where i guess|to intercept|to screen|to close|to chase|to flank|to shield|to evade|to join|to come|\
      to sneak|to finish|to soften|to strip|to knock|to burn|to kill|to draw|to bait|to lure", Term::Remark),
];

pub const PREFER: &str = "prefer|prefers|preferring|preferably|preferred|preference|pref|priority|prioritise|prioritize|\
    prioritising|prioritizing|choose|choosing|pick|picking|preferred target|priority target|target priority|priority on|\
    pref .|with preference for|with a preference for|preference for|favouring|favoring|with priority on|with priority to";
/// These may open a choice of target, or something else.
pub const MAY_PREFER: &str = "target|targets|targeting|targetting|aim for|aiming for|aim at|aiming at|aimed at|\
    going for|go for|focus on|focusing on|focus|hitting|vs|vs .|ideally|i want";
pub const PURPOSES: &str = "to hit|to kill|to destroy|to finish|to finish off|to take out|to catch|to get|hoping to hit|\
    hoping to catch|hoping for|trying to hit|trying for";
/// A choice of target is conditional by itself.
pub const IF_THERE: &str = "if possible|if present|if there 's a choice|if there is a choice|if i get a choice|\
    if i have a choice|if i can choose|if i get to choose|if both are there|as target|as the target|first|preferred|\
    as preferred target|as the preferred target|as priority|as the priority|is the priority|has priority|is the target|for preference|by preference|ideally|preferably|\
    if it 's there|if it is there|if its there|if you can|\
    if it has the choice|if it has a choice|if it gets the choice|if it gets a choice|given the choice|if given a choice|\
    if i can|if there 's more than one";
/// Verbs that do not simply move a ship ahead or fire its weapons, and so are never ignored.
pub const CONTRARY_VERBS: &str = "back*|rever*|rear|opposit*|wrong|retreat*|withdraw*|fall*|pull*|flee*|return*|astern|aft|side*|circl*|follow*|\
    dodg*|evad*|avoid*|sav*|spar*|conserv*|reserv*|keep*|withhold*|refrain*|declin*|forgo*|lose*|lack*|miss*|suffer*|receiv*|\
    absorb*|surviv*|block*|jam*|deflect*|intercept*|expect*|fear*|await*|watch*|see*|spot*|detect*|track*|scan*|eye*|load*|\
    reload*|arm*|read*|prep*|threat*|carr*|own*|mount*|reach*|cover*|consider*|itch*|long*|wish*|tr*|start*|begin*|cost*";
/// What leads from one of a ship's orders to the next.
pub const CONNECTIVES: &str = "but|while|whilst|before|after|as it|as she|where it|from where it";
/// A nuke is fired only by name, so these change nothing.
pub const KEEPING_NUKES: &str = "saving the nuke*|saving my nuke*|saving its nuke*|keeping the nuke*|keeping my nuke*|\
    keeping its nuke*|not the nuke*|not a nuke|no nuke*|non nuclear|not nuclear";
/// What notes on stock, range and dice are made of, and whether it makes one.
pub const NOTES: [(&str, bool); 2] = [
    (
        "range|leaving|leaves|remaining|remain|in reserve|unused|spare|to spare|mp|move point*|movement point*|dice|d6|damage|hits|hp|had|points|left after this|missile left|\
      missiles left|nuke left|nukes left|moves left|used|spent|away|total|on average|average",
        true,
    ),
    (
        "at|of|a|me|it|is|that|which|for|and|now|'s|with|all|its|my|in|uses|using|left|each|so|out of|missile*|nuke*|hex*|=|+|-|/|:|x|,",
        false,
    ),
];

pub fn dictionary() -> Dictionary<Word> {
    let weapons = WEAPONS.iter().flat_map(|row| {
        let is_plural = |word: &str| word.ends_with('s') && word != "las";
        row.words.split('|').map(move |word| {
            (word, if is_plural(word) { Word::Weapons(row.id) } else { Word::Weapon(row.id) })
        })
    });
    Dictionary::default().verbs(VERBS).words(WORDS).words(weapons).terms(TERMS).english()
}
