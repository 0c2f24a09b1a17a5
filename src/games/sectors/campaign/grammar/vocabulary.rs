//! The words of orders: in English, in Bulgarian, and in Bulgarian with Latin letters.

use crate::games::sectors::tables::{Planet, Resource};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    /// Only a heading implies it, and it does not say which way.
    Trade,
    Sell,
    Buy,
    Feed,
    Research,
    Ban,
    Build,
    Influence,
    Move,
    Raid,
    Pass,
}

/// A table of patterns, and one pattern that holds them all.
macro_rules! patterns {
    ($table:ident, $all:ident: $value:ty = $($meaning:expr => $pattern:literal,)*) => {
        pub const $table: &[(&str, $value)] = &[$(($pattern, $meaning)),*];
        pub const $all: &str = concat!($($pattern, "|"),*);
    };
}

patterns! { VERBS, ANY_VERB: Verb =
    Verb::Sell => "sell|sells|selling|продавам|продаваме|продай|продам|продадем|prodavam|prodavame|prodai|prodam",
    Verb::Buy => "buy|buys|buying|purchase|купувам|купуваме|купи|купя|купим|закупувам|закупя|взимам|вземам|взема|\
        kupuvam|kupuvame|kupi|kupq|kupya|zakupuvam|vzimam|vzemam|vzema|плащам * йен* за|харча * йен* за|pay * yen for",
    Verb::Feed => "feed|feeds|feeding|supply|produce|произвеждам|добивам|храня|храним|нахранвам|нахраня|нахрани|изхранвам|захранвам|снабдявам|\
        hranq|hranya|hrania|hranja|hranim|nahranvam|izhranvam|zahranvam",
    Verb::Research => "research|learn|develop|изследвам|изучавам|разработвам|откривам|уча|научавам|проучвам|\
        izsledvam|izuchavam|razrabotvam|otkrivam",
    Verb::Ban => "ban|forbid|забранявам|забранява|забраня|забрани|обявявам|zabranqvam|zabranyavam|\
        zabraniavam|obqvqvam|obyavyavam",
    Verb::Build => "build|builds|construct|make|строя|строим|построявам|построя|построй|правя|stroq|stroya|stroia|\
        stroja|stroim|postroq|postroya|postroqvam|postroyavam|postroiavam|pravq|pravya",
    Verb::Influence => "place|put|spend|use|слагам|слагаме|сложа|сложи|поставям|поставя|разпределям|влияя|давам|използвам|ползвам|\
        slagam|postavqm|postavyam|postaviam|razpredelqm|razpredelyam|davam",
    Verb::Move => "move|moves|moving|send|fly|attack|местя|местим|мести|премествам|преместя|премести|придвижвам|\
        движа|пращам|изпращам|атакувам|нападам|mestq|mestya|mestia|mestja|mestim|premestvam|pridvijvam|\
        pridvizhvam|prashtam|pra6tam|izprashtam|atakuvam|napadam",
    Verb::Raid => "raid|raids|blockade|blockades|pirate|plunder|блокирам|блокираме|блокира|блокират|блокирай|\
        пиратствам|пиратства|пиратстват|каперствам|ограбвам|обявявам блокада|правя блокада|blokiram|blokira|\
        piratstvam|kaperstvam",
    Verb::Pass => "pass|do nothing|no orders|пас|пасувам|пропускам хода|пропускам|нищо не правя|не правя нищо|\
        pas|pasuvam|propuskam",
}

// Each heading says what the orders under it are when they have no verb. Before anything but a colon, it is a verb.
patterns! { HEADINGS, ANY_HEADING: Option<Verb> =
    None => "harvest|scoring|battles|combat|добив|реколта|точкуване|сражения|битки|dobiv|rekolta|srajeniq",
    Some(Verb::Trade) => "trade|trading|market|търговия|targoviq|targoviya|targovia|turgoviq|turgovia",
    Some(Verb::Sell) => "sales|продажба|продажби|prodajba",
    Some(Verb::Buy) => "purchases|покупка|покупки|pokupka",
    Some(Verb::Feed) => "production|производство|изхранване|хранене|разпредел* на храната|proizvodstvo",
    Some(Verb::Research) => "science|research|technology|technologies|tech|наука|технология|технологии|nauka|tehnologi*",
    Some(Verb::Build) => "building|build|construction|строеж|строежи|строителство|stroej|stroezh",
    Some(Verb::Influence) => "influence|влияние|vliqnie|vliyanie|vlianie|vlijanie",
    Some(Verb::Move) => "movement|moves|движение|движения|придвижване|dvijenie|dvizhenie",
    Some(Verb::Raid) => "piracy|raids|пиратство|пиратстване|блокада|блокади|блокаж|blokada|blokaj|piratstvo",
}

patterns! { RESOURCES, ANY_RESOURCE: Resource =
    Resource::Food => "food|foods|храна|храни|храната|хр .|хр|hrana|hrani|hranata",
    Resource::Metal => "metal|metals|метал|метала|метали|металът|металите|мет .|мет|metala|metali",
    Resource::Energy => "energy|energies|енергия|енергии|енергията|ен .|ен|energiq|energiya|energia|energija|energii|energiqta",
}

/// Planets by an adjective, or by their colour on the map.
pub const KINDS: [(&str, Planet); 2] =
    [("blue|металн*|синя*|metaln*", Planet::Metal), ("yellow|енергийната|жълта*", Planet::Energy)];

pub const YEN: &str = "yen|yens|¥|money|йен*|иен*|й .|й|марки|марка|пари|yeni|yena|ieni|iena|jeni|jena";
pub const POINTS: &str = "influence|inf|points|point|pts|pt|of influence|влияние|влияния|влиянието|вл .|вл|точки|\
    точка|т .|т|vliqnie|vliyanie|vlianie|vlijanie|tochki|tochka|to4ki|to4ka|точките|vl .|vl|t .|t";
pub const UNITS: &str =
    "x|х|units|unit|of|more|extra|единици|единица|ед .|броя|бр .|бр|допълнител*|edinici|edinica";
pub const EVERY: &str = "all|all of|every|всички*|всичката|всичкото|цялата|цялото|целия*|vsichki*|vsi4ki*|vsichkata|vsi4kata|vsichkoto|cqlata|cqloto|celiq";
pub const REST: &str =
    "the rest|the rest of|rest|the remaining|the others|останал*|остатъка|остатъка от|другите|ostanal*";
/// With the article, a resource means all of it.
pub const THE_RESOURCE: &str = "храната|енергията|метала|металът|металите|hranata|energiqta|metala";
// These verbs are common in small talk, so they count only with an object of the game.
pub const RETURN: &str = "return|recall|връщам|прибирам|изтеглям|vrashtam|vru6tam|pribiram";
pub const PROTECT: &str = "protect|protects|defend|защитавам|защитава";
pub const FLEET: &str = "everything|ships|fleet|всичко|флота|флотът|флотата|флот|кораби|корабите|\
    vsichko|vsi4ko|flota|flot|korabi|korabite";
/// These do not say which ship, and do not mean them all.
pub const SOME_SHIP: &str = "ship|кораб|кораба|корабът|korab|koraba";
pub const OWN: &str = "the|my|our|си|моя|моята|моите|своя|своята|своите|si";
pub const HOME: &str = "home|homeworld|home world|home planet|home sector|capital|начал* планета|начал* сектор|\
    начал* си планета|начал* ми планета|родни* сектор|началната|началния|родната планета|родната|столицата|дома|у дома|вкъщи|nachalnata|na4alnata|\
    nachalnata planeta|stolicata|doma";
pub const SECTOR: &str = "sector|sectors|hex|сектор|сектора|сектори|секторите|поле|sektor|sektora";
pub const PLANET: &str = "planet|planets|планета|планетата|планети|планетите|planeta|planetata|planeti";
pub const AT: &str = "at|in|on|@|onto|into|в|във|на|върху|над|v|vav|vuv|na|varhu|vurhu|vyrhu";
pub const GOES: &str = "moves|move|goes|go|fly|flies|отива|отиват|лети|летят|се мести|се местят|скача*|прескача*|jump*|otiva|otivat";
pub const FROM: &str = "from|out of|от|ot";
pub const TO: &str = "to|towards|->|>|към|до|kam|kum|kym|do";
pub const VIA: &str = "via|through|през|prez";
pub const TO_RAID: &str = "to raid|to blockade|за блокада|със заповед за блокада|за пиратств*|да блокира*|да пиратства*|za blokada|da blokira*";
pub const FOR_VICTORY: &str =
    "for a victory point|for victory points|за точк* победа|за победа|za to* pobeda";
pub const PRONOUNS: &str = "it|them|го|я|ги|go|q|ya|gi";
/// What may lead up to an order, besides the words of every game.
pub const LEAD_INS: &str = "а|си|ще|с тях|с парите|si|6 te|s tqh|s parite";
pub const WITH: &str = "with|using|с|със|s|sas|sus";
pub const FOR: &str = "for|за|za";
pub const AND: &str = ",|&|+|and|и|i";
