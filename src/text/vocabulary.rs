//! The words that mean the same in every game, in English, Bulgarian and Latin-letter Bulgarian.
//! Each list is a pattern for [`super::Cursor::eat`].

/// What may stand between two orders of one sentence.
pub const JOINERS: &str = ",|;|&|+|-|(|)|[|]|and|then|also|plus|finally|after that|afterwards|и|после|след това|\
    също|накрая|posle|sled tova";

pub const FULL_STOPS: &str = ".|!|?";

/// What may follow an order without changing it.
pub const COURTESIES: &str = "please|pls|plz|thanks|thank you|thx|cheers|this turn|today|now|as well|too|: )|: - )|: d|\
    моля|благодаря|мерси|този ход|molya|molia";

/// What may lead up to an order without changing it.
pub const LEAD_INS: &str = "please|pls|first|second|third|next ,|next i|lastly|ok|okay|so|just|also|i will|ill|\
    we will|well|i want to|we want to|i would like to|id like to|i am going to|im going to|i am|im|we are|let 's|\
    lets|gonna|im gonna|i shall|we shall|can you|could you|would you|i need to|ive decided to|i have decided to|ooc|i|\
    we|this turn|today|now|for now|for today|this time|този път|anyway|k|gm|@ gm|time to|its time to|it 's time to|it is time to|i think ill|\
    remember to|dont forget to|do not forget to|be sure to|make sure to|i choose to|id better|i must|we must|might as well|\
    may as well|guess ill|i reckon ill|my order is to|all i do is|all i do this turn is|do me a favour and|do me a favor and|\
    i order you to|i hereby order you to|i guess ill|once built|once it is built|once it 's built|once its built|once that is done|once that 's done|\
    once thats done|ps|p . s|моля|първо|аз|ние|ще|също|искам да|този ход|molya|az|shte|iskam da";

pub const NEGATIONS: &str = "not|dont|don t|never|no|nor|neither|wont|cant|cannot|couldnt|mustnt|shouldnt|wouldnt|\
    doesnt|didnt|cancel|cancelled|canceled|abort|refuse|ignore|disregard|forget|scratch|strike that|belay|avoid|skip|\
    nevermind|nvm|kidding|joking|jk|майтап|не|няма|недей|недейте|никога|нито|отменям|отмени|отказвам|забрави|игнорирай|шегувам|\
    ne|nyama|nqma|niama|nedei|nikoga|otmenyam|otmenqm";

pub const CONDITIONS: &str = "if|unless|when|whenever|whether|once|until|after|before|otherwise|else|or|either|\
    alternatively|failing that|plan b|maybe|perhaps|possibly|probably|eventually|might|should|provided|providing|assuming|\
    depending|in case|in the event|on condition|as long as|so long as|as soon as|pending|subject to|only|except|but|instead|later|tomorrow|next turn|\
    next round|next week|last turn|yesterday|for example|нали|ли|например|ако|освен|когато|докато|щом|дали|след като|преди|иначе|или|може би|\
    евентуално|вероятно|стига|само|но|вместо|в случай|при условие|при положение|следващия* ход|по късно|утре|\
    ako|osven|kogato|dokato|inache|ili|moje bi|mozhe bi|samo|vmesto";

/// What headings are made of, besides a game's own words for its phases.
pub const HEADING_WORDS: &str = "orders|order|turn|day|phase|step|my|our|the|for|of|and|&|/|-|,|.|=|:|(|)|here|are|\
    re|subject|заповеди|заповедите|ход|фаза|за|на|моите|и|zapovedi|hod|faza|za|na";
