//! The words that mean the same in every game, in English, Bulgarian and Latin-letter Bulgarian.
//! Each list is a pattern for [`super::Cursor::eat`].

/// What may stand between two orders of one sentence.
pub const JOINERS: &str =
    ",|;|&|+|-|(|)|[|]|and|then|also|plus|finally|и|после|след това|също|posle|sled tova";

pub const FULL_STOPS: &str = ".|!|?";

/// What may follow an order without changing it.
pub const COURTESIES: &str =
    "please|pls|plz|thanks|thank you|thx|this turn|today|now|as well|too|моля|благодаря|този ход|molya|molia";

/// What may lead up to an order without changing it.
pub const LEAD_INS: &str = "please|pls|first|i will|ill|we will|i want to|we want to|i would like to|id like to|\
    i am going to|im going to|let 's|i|we|this turn|today|now|ps|p . s|моля|първо|аз|ние|ще|искам да|този ход|\
    molya|az|shte|iskam da";

pub const NEGATIONS: &str = "not|dont|never|no|nor|neither|wont|cant|cannot|shouldnt|wouldnt|doesnt|didnt|cancel|\
    cancelled|canceled|ignore|disregard|forget|scratch|avoid|skip|не|няма|недей|недейте|никога|отменям|отказвам|\
    ne|nyama|nqma|niama|nedei|nikoga|otmenyam|otmenqm";

pub const CONDITIONS: &str = "if|unless|when|whenever|once|until|otherwise|else|or|either|maybe|perhaps|might|\
    should|provided|providing|assuming|depending|in case|as long as|only|except|but|instead|later|tomorrow|\
    next turn|last turn|yesterday|ако|освен|когато|докато|иначе|или|може би|евентуално|стига|само|но|вместо|\
    в случай|при условие|следващия ход|утре|ako|osven|kogato|dokato|inache|ili|moje bi|mozhe bi|samo|vmesto";

/// What, opening a sentence, takes back or qualifies the one before.
pub const AFTERTHOUGHTS: &str = "unless|only if|but only|but not|provided|as long as|except|never mind|nevermind|\
    scratch that|cancel that|ignore that|forget that|disregard that|just kidding|actually no|actually dont|\
    wait no|no wait|освен ако|само ако|но само|стига да|osven ako|samo ako";

/// What headings are made of, besides a game's own words for its phases.
pub const HEADING_WORDS: &str = "orders|order|turn|day|phase|step|my|our|the|for|of|and|&|/|-|,|.|=|(|)|here|are|\
    re|subject|заповеди|заповедите|ход|фаза|за|на|моите|и|zapovedi|hod|faza|za|na";

/// What greetings and farewells open with, and everyday words that are one letter from an order's verb.
pub const SMALL_TALK: &str = "hi|hello|hey|dear|greetings|good|thanks|thank|thx|cheers|regards|best|kind|yours|\
    sincerely|sorry|have|love|more|here|well|will|sent|hope|looking|see|take care|live|glory|hail|all hail|\
    здравей|здравейте|здрасти|привет|поздрави|благодаря|мерси|успех|приятна|zdravei|zdrasti|pozdravi";
