//! The words that mean the same in every game's orders.

use super::clause::{Link, Term, Word};
use super::dictionary::Dictionary;

const SMALL_WORDS: &str = ":|=|a|an|the|my|our|its|their|of|is|are|will|shall|be|new|more|another|extra|additional|x|\
    times|some|me|us|myself|own|that i have|i have|we have|i own|i control|it has|of them|of it|the following";

const MANNERS: &str = "again|as usual|as always|as before|as planned|as agreed|as we agreed|as promised|as i promised|\
    as discussed|as we discussed|as requested|as arranged|as we arranged|like i said|like we agreed|like we discussed|like i promised|\
    in chat|in the chat|on discord|by pm|in private|per our deal|per our agreement|as per our deal|as per our agreement|per our treaty|right away|right now|at once|\
    straight away|go ahead and|let it be known that|be it known that|\
    graciously|generously|gladly|happily|kindly|bravely|valiantly|fearlessly|\
    triumphantly|solemnly|formally|officially|urgently|hastily|carefully|cautiously|silently|discreetly|reluctantly|\
    definitely|simply|once again|once more|for me|for us|immediately|asap|quickly|hereby|promptly|swiftly|quietly|secretly|boldly|proudly|at last|at dawn|\
    for now|for good|for good measure|for safety|for sure|for fun|for glory|for the win|for the glory|ftw|\
    just in case|of course|obviously|naturally|i guess|i suppose|lol|haha|hehe|lmao|xd|fingers crossed|\
    better late than never|no matter what|no mercy|why not|that should do it|that should help|that should be enough|\
    at all costs|with all haste|with haste|without delay|\
    pronto|post haste|at first light|with my regards|with regards|with our thanks|with thanks|with my thanks|with my compliments|with our compliments|with love|no strings attached|\
    no hard feelings|no prisoners|no regrets|cant be too careful|that should do|ty|ta|nothing personal|come what may|no ifs or buts|before i change my mind|same as always|and let the dice decide|\
    if youd be so kind|if you would be so kind|if you please|if you would|if you dont mind";

/// Those who carry an order out, in role-play.
pub(super) const SERVANTS: &str = "scientists|researchers|scholars|engineers|workers|builders|architects|astronomers|explorers|\
    masons|settlers|league|senate|realm|council|high council|agents|admirals|generals|brave|mighty|glorious|loyal|valiant|trusty|shiny|brand new|fresh|finest|beloved";

const REMARKS: &str = "sorry at work|sorry for|sorry about|sorry im|sorry busy|sorry late|maybe i get lucky|maybe ill get lucky|maybe well get lucky|\
    hope|hoping|hopefully|pray|praying|wish me|cross my|cross our|see what|see how|call it a|\
    thats|that 's|that is all|as a token|as a gesture|as a sign|as a thank|as a gift|as a precaution|as a reward|\
    as thanks|in the name of|for the glory of|for the honor of|for the honour of|in honor of|in honour of|\
    long live|give them hell|give em hell|give him hell|in order to|so as to|just to|just for|while i am at|while im at|while were at";

const REASONS: &str = "because|because otherwise|been after|been wanting|been meaning|been eyeing|\
    for next turn 's|just because|cause|cuz|coz|since|so that|so i can|so we can|so they|so it|so he|so theyre|so hes|so nobody|so no one|as i need|as we need";

/// What, after "to", opens a purpose and not a place.
pub(super) const PURPOSES: &str = "keep|guard|protect|be|get|make|stay|help|cover|hold|defend|secure|stop|block|\
    prevent|avoid|deter|scare|show|teach|see|find|check|watch|prepare|save|boost|speed|shore|strengthen|reinforce|\
    support|bolster|finish|start|kick|catch|claim|grab|take|pay|fund|feed|afford|celebrate|thank|seal|honor|honour|\
    counter|match|meet|greet|face|deal|put|free|clear|open|close|cut|slow|buy time|wait|rest|hide|escape|dodge|\
    line|set|bring|give|use|improve|increase|expand|round|even|settle|sweeten|garrison|patrol|try|test|learn";

impl<W: Word> Dictionary<W> {
    #[must_use]
    pub fn english(self) -> Self {
        self.terms([
            ("on|at|in|@|above|over|around|upon|now in|now at", Term::Link(Link::On)),
            ("to|onto|on to|into|->|>|against|back to|over to|toward|towards", Term::Link(Link::To)),
            ("from|off|out of", Term::Link(Link::From)),
            ("with|using|w /|w|by|along with|together with", Term::Link(Link::With)),
            ("for|in exchange for|in return for", Term::Link(Link::For)),
            ("via|through|by way of", Term::Link(Link::Via)),
            ("once", Term::Number(1)),
            ("twice|a couple of|a pair of|the pair of", Term::Number(2)),
            ("thrice", Term::Number(3)),
            ("half a dozen", Term::Number(6)),
            ("all|every|each|everything|both|max|apiece", Term::All),
            ("rest|remainder|remaining|everything else|all other|all the other", Term::Rest),
            ("it|them", Term::It),
            ("there|the place", Term::There),
            (
                "same|same number|same amount|same thing|same again|same goes|ditto|likewise|do the same|does the same|do likewise|do that for|do that on|do that at|do that with",
                Term::Same,
            ),
            ("does likewise|follows suit|so does|as does", Term::Same),
            (SMALL_WORDS, Term::Filler),
            (MANNERS, Term::Filler),
            (SERVANTS, Term::Filler),
            (REMARKS, Term::Remark),
            (REASONS, Term::Reason),
        ])
    }

    /// For Latin letters, see [`Self::respell_latin`].
    #[must_use]
    pub fn bulgarian(self) -> Self {
        self.terms([
            ("в|във|на|върху|при|над", Term::Link(Link::On)),
            ("към|до|срещу", Term::Link(Link::To)),
            ("от", Term::Link(Link::From)),
            ("с|със", Term::Link(Link::With)),
            ("за", Term::Link(Link::For)),
            ("през", Term::Link(Link::Via)),
            ("всички|всичките|всичко|всяка|всеки", Term::All),
            ("останал*|другото|другата|другия|другите", Term::Rest),
            ("го|ги|я|тях", Term::It),
            ("там", Term::There),
            ("същото|пак същото", Term::Same),
            ("си|се|ще|още|по|мой|моя|моят|моята|моите|ми|нов|нова|ново|нови", Term::Filler),
            (
                "пак|отново|веднага|както обикновено|както се разбрахме|както обещах|за всеки случай",
                Term::Filler,
            ),
            ("за сигурност|разбира се", Term::Filler),
            ("дано|надявам се|стискам палци|да видим", Term::Remark),
            ("защото|защото иначе|че|че иначе|понеже|за да|тъй като", Term::Reason),
        ])
    }
}
