//! The words of orders, in English and in Bulgarian.

use crate::games::sectors::sector::Sector;
use crate::games::sectors::tables::{Class, Planet, Resource, Technology};
use crate::games::sectors::vocabulary::{SHIPS, STRUCTURES, TECHNOLOGIES};
use crate::orders::forms::{self, Dictionary, Link, Term};
use crate::turns::PlayerId;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    /// Only a heading has it, and it does not say which way.
    Trade,
    Sell,
    Buy,
    /// A wish, which may be no order.
    Want,
    /// Either buys or tells of a yield.
    Get,
    Pay,
    Yield,
    Feed,
    Produce,
    Research,
    Ban,
    Build,
    Place,
    /// Gives way to a second verb: "use 1 food to feed C3".
    Use,
    /// Its object is a sector, to be won or held by ships, influence or the leader.
    Secure,
    Move,
    /// The ships are its subject.
    Goes,
    Follow,
    Attack,
    Raid,
    Stay,
    Pass,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Word {
    Sector(Sector),
    Home,
    Ships(Class),
    Fleet,
    /// Does not say which ship, and does not mean them all.
    SomeShip,
    Good(Resource),
    /// A planet by an adjective, or by its colour on the map.
    Kind(Planet),
    Points,
    VictoryPoint,
    Technology(Technology),
    /// Another player, by name or not.
    Rival(Option<PlayerId>),
    /// A number in brackets or after a dash, which may be a count or a price.
    Tally(u32),
    Yen(u32),
    Both,
    /// "The other", of which there is one.
    Other,
    Except,
    ToRaid,
    Minus,
    // An order means the same without those below, though some settle what it is.
    Plus,
    Each,
    Split,
    New,
    Science,
    Planet,
    Structure,
    Money,
}

impl forms::Word for Word {
    type Verb = Verb;

    fn is_slight(self) -> bool {
        use Word::*;
        matches!(self, Plus | Each | Split | New | Science | Planet | Structure | Money)
    }
}

/// A table with each meaning before its long pattern.
macro_rules! rows {
    ($($meaning:expr => $pattern:literal,)*) => { &[$(($pattern, $meaning)),*] };
}

/// A table of patterns, and one pattern that holds them all.
macro_rules! verbs {
    ($table:ident, $all:ident = $($verb:ident: $pattern:literal,)*) => {
        pub const $table: &[(&str, Verb)] = &[$(($pattern, Verb::$verb)),*];
        pub const $all: &str = concat!($($pattern, "|"),*);
    };
}

// A clause with one of these is never taken for talk.
verbs! { SURE_VERBS, ANY_SURE_VERB =
    Sell: "sell|sells|selling|продавам|продаваме|продай|продам|продадем",
    Buy: "buy|buys|buying|purchase|купувам|купуваме|купи|купя|купим|закупувам|закупя",
    Feed: "feed|feeds|feeding|храня|храним|нахранвам|нахраня|нахрани|изхранвам|захранвам|снабдявам",
    Produce: "produce|произвеждам|добивам",
    Research: "research|изследвам|изучавам|разработвам|проучвам",
    Ban: "ban|forbid|забранявам|забраня|забрани",
    Build: "build|builds|construct|строя|строим|построявам|построя|построй",
    Place: "place|put|spend|слагам|слагаме|сложа|сложи|поставям|поставя|разпределям|влияя",
    Move: "move|send|fly|местя|местим|премествам|преместя|премести|придвижвам|пращам|изпращам",
    Attack: "attack|атакувам|нападам",
    Raid: "raid|raids|blockade|blockades|блокирам|блокираме|блокирай|пиратствам|каперствам|ограбвам",
    Pass: "pass|do nothing|no orders|пас|пасувам|пропускам|нищо не правя|не правя нищо",
}

/// These are common in talk, so they count only with an object of the game.
const OTHER_VERBS: &[(&str, Verb)] = rows! {
    Verb::Sell => "sell off|dump|dumping|offload|unload|export|cash in|trade away|trade in|get rid of|продава|\
        продават|продайте|разпродавам|пускам на пазара|изнасям|шитвам|прод .|прод|обменям|за продан|for sale|\
        отървавам се от|разкарвам|обръщам|осребрявам|liquidate|exchange|продадат|продаде|разменям|\
        освобождавам се от|махам|за продажба|flog|cash out|ликвидирам|изтъргувам|разтоварвам|отърви ме от|отървете ме от|превръщам|изкупи|swap|part with",
    Verb::Buy => "purchases|purchasing|acquire|acquires|acquiring|import|order|ordering|grab|grabbing|pick up|\
        picking up|get me|get us|get myself|ill get|will get|im getting|stock up on|купува|купуват|купете|закупуваме|\
        закупува|закупим|докупувам|взимам|вземам|взема|взимаме|вземаме|вземем|вземи|поръчвам|поръчваме|поръчам|\
        поръчай|придобивам|внасям|зареждам|куп .|куп|пазарувам|напазарувам|сдобивам се с|снабдявам се с|\
        запасявам се с|набавям|отпускам|procure|obtain|snag|stockpile|nab|купят|закупят|закупи|вземат|докуп*|\
        top up with|top up on|splash out on|снабдя се с|сдобия се с|закупува*|накупувам|доставям си|поръчка",
    Verb::Want => "want|would like|id like|ill have|i need|we need|трябва ми|трябват ми|искам|искаме",
    Verb::Get => "get|gets|getting|получава|получават|получи|взима|взимат|receives",
    Verb::Pay => "pay|paying|плащам|плащаме|харча",
    Verb::Yield => "gain|receive|collect|получавам|получаваме|събирам|прибирам реколта*",
    Verb::Feed => "supply|supplies|provision|be fed|are fed|get fed|fed|gets fed|is fed|activate|изхранваме|изхраня|изхраним|изхрани|\
        изхранва|нахранваме|нахраним|захранваме|захраня|се храни|се хранят|активирам|нахранете|хранете|нахранват|\
        нахранят|пускам производство*|пускам да произвежда*|подхранвам|прехранвам|хранят|да нахран*|е нахранен*|бъде нахранен*",
    Verb::Produce => "produces|producing|mine|произвежда|произвеждат|произвеждаме|произведа|добива|добиваме|копая",
    Verb::Research => "researches|researching|be researched|learn|learning|develop|develops|developing|study|studies|\
        studying|unlock|unlocks|unlocking|invent|discover|discovers|adopt|go for|going for|upgrade to|изследва*|\
        изучава*|изуча|разработва*|разработя|развивам*|развива|развиват|развия|проучва*|откривам*|открива|откриват|започвам изследване|започваме изследване|tech up to|work on|begin research|work toward*|работят по|работи по|откупувам|\
        уча|учим|науча|научавам*|отключвам*|усвоявам*|внедрявам*|въвеждам*|изобретявам|go with|going with|choose|pick|\
        избирам|res|master|complete|finish|овладявам*|овладява|овладяват|приемам|отварям|отключа|развием|изследваме",
    Verb::Ban => "bans|banning|declare|forbids|prohibit|prohibits|close|closes|close off|seal off|bar|block influence|blocks influence|block all influence|\
        block enemy influence|забраняваме|забранява|забрана|обявявам|обявявам забрана|налагам забрана|слагам забрана|\
        блокирам влиянието|блокира влиянието",
    Verb::Build => "constructs|constructing|be built|be constructed|make|makes|making|lay down|lays down|laying down|\
        be laid down|commission|commissions|commissioning|assemble|assembles|launch|launches|create|recruit|train|\
        forge|turn out|turns out|roll out|rolls out|crank out|queue|queue up|bld|строи|строят|стройте|построяваме|\
        построява|построяват|построим|построи|построят|постройте|правя|правим|направя|направим|направи|изграждам*|\
        изгражда|изграждат|изградя|създавам*|сглобявам*|вдигам|спускам на вода|пускам на вода|залагам|започвам строеж|\
        започва строеж|start building|изковават|start work on|begin work on|begin construction of|\
        start construction of|start construction on|begin building|put together|manufacture|spawn|raise|churn out|\
        pump out|whip up|стр .|стр|спускам|спускаме|спускат|изковавам|сковавам|конструирам|изработвам|майсторя|\
        започвам да строя|add|adding|добавям*|добави|заложи|започне строеж*|fund|start|start on|бъде построен*|бъдат построен*|се построяв*|\
        излизат от док*|излиза от док*|пускам в строеж|пускам за строеж|пускам в производство|изкарвам|изкарват",
    Verb::Place => "places|placing|be placed|puts|putting|spends|spending|invest|invests|investing|drop|dropping|\
        apply|assign|allocate|exert|spread|spreads|spreading|give|giving|throw|pour|push|commit|devote|stick|слага|\
        слагат|сложим|сложете|поставяме|поставят|поставим|постави|разпределяме|влияем|влагам*|влага|вложа|давам|\
        даваме|дам|дай|инвестирам*|пускам|пускаме|хвърлям|хвърли|насочвам*|упражнявам|разпространявам*|разпространява|\
        разпространяват|отделям|заделям|наливам|upgrade|boost|pump|plant|sink|project|extend|focus|concentrate|direct|\
        shove|мятам|бутам|набутвам|трупам|вкарваме|съсредоточавам|концентрирам|засилвам|увеличавам|надграждам|\
        ъпгрейдвам|прилагам|похарчвам|изразходвам|разделям|деля|осигурявам*|доставям*|нося|носят|носи|deliver|dedicate|aim|lean on|pile|lay|channel|funnel|дарявам",
    Verb::Use => "use|uses|using my|have my|have the|използвам*|ползвам",
    Verb::Secure => "take|takes|taking|claim|claims|capture|seize|occupy|colonise|colonize|settle|convert|flip|\
        contest|expand|reinforce|reinforces|strengthen|secure|protect|protects|defend|defends|guard|завземам*|\
        превземам*|заемам*|завладявам*|колонизирам*|заселвам*|разширявам*|подсилвам*|подсилва|подсилват|укрепвам*|\
        защитавам*|защитава|пазя|пази",
    Verb::Move => "moving|be moved|sends|sending|be sent|flying|dispatch|dispatches|deploy|redeploy|transfer|relocate|\
        shift|bring|bringing|pull|pull back|pulling|withdraw|retreat|return|recall|advance|mv|mov|мести|преместваме|\
        преместим|преместете|придвижваме|придвижа|придвижи|движа|пращаме|пратя|пратим|прати|праща|изпращаме|изпратя|\
        изпратим|изпрати|изпраща|прехвърлям*|прехвърля|прехвърли|прехвърлете|пратете|изпратете|придвижете|върнете|връщам*|върна|прибирам*|изтеглям*|оттеглям*|отстъпвам*|карам|\
        закарвам|вкарвам|тръгвам*|отивам*|летя|предислоцирам|пребазирам|station|reposition|route|run|slide|swing|\
        bring back|паркирам|разполагам|дислоцирам|дърпам|издърпвам|придърпвам|отправям|повеждам|водя|влизам|минавам|\
        отвеждам|park|lead|leads|води|повежда|make its way|makes its way|make their way|scout|scouts|заеме позиция|заема позиция|заемат позиция",
    Verb::Goes => "moves|go|goes|going|flies|head|heads|heading|sail|sails|set sail|sets sail|set course|sets course|\
        jump|jumps|warp|warps|travel|travels|proceed|proceeds|advances|returns|retreats|withdraws|fall back|\
        falls back|отива|отиват|отиде|отидат|иде|идат|лети|летят|отлита*|полита*|се мести|се местят|се премества*|се премест*|\
        се придвиж*|се движ*|се насоч*|се отправя*|се връща*|се върн*|се прибира*|се изтегля*|се оттегля*|\
        се прехвърля*|тръгва|тръгват|потегля*|заминава*|поема*|влиза*|навлиза*|скача*|прескача*|се впуска*|се устрем*|\
        отплава*|нахлува|rush|rushes|charge|charges|race|march|marches|depart|departs|leave for|leaves for|set out|\
        sets out|set off|sets off|make for|makes for|cross|crosses|enter|enters|regroup|rally|минава|минават|\
        преминава*|поемат курс|взема курс|се изнася*|се пребазира*|се събира*|напредва*|настъпва*|отстъпва|отстъпват|\
        излита*|прелита*|правят скок|прави скок|отправя*|нахлуят|се спуска*|се понася*|пристига*|arrive|arrives|pushes|hop|hops",
    Verb::Follow => "follow|follows|tag along|tags along|следва|следват|придружава*|ескортира*",
    Verb::Attack => "attacks|attacking|atk|att|assault|assaults|strike|strikes|hit|hits|invade|invades|storm|storms|\
        engage|engages|атакуваме|атакува|атакуват|атакувай*|атака|нападаме|напада|нападат|нападна|нападнем|нападни|\
        нападение|удрям*|удря|удрят|ударя|щурмувам*|щурмува|щурмуват|нахлувам*|нахлуват|go after|goes after|fall on|\
        falls on|fall upon|descend on|descends on|charge at|smash|crush|take on|take out|bombard|хвърлям се|връхлитам|\
        връхлита|връхлитат|бия|помитам|обстрелвам|щурм|launch an attack|launch an assault|launches an attack|\
        mount an attack|започвам атака|правя атака|предприемам атака|нападнат",
    Verb::Raid => "raiding|blockading|pirate|pirates|plunder|plunders|pillage|loot|блокира|блокират|блок|пиратстваме|\
        пиратства|пиратстват|ограбваме|ограбва|ограбват|плячкосва*|грабя|обявявам блокада|правя блокада|\
        правят блокада|налагам блокада|слагам блокада|launch a raid|set up a blockade|правя пиратски набег|\
        пиратски набег|правя набег|набег|ограбя|пиратствай*",
    Verb::Stay => "stay|stays|staying|hold|holds|remain|remains|keep|keeping|leave|leaving|остава|остават|стои|стоят|\
        оставям*|оставяйки|задържам",
    Verb::Pass => "passing|skip my turn|skip this turn|skipping this turn|sit this one out|doing nothing|\
        no orders from me|nothing this turn|nothing from me|пасуваме|пасува|без заповеди|нямам заповеди|\
        няма да правя нищо|нищо този ход|нищо за този ход|нищо няма да правя|този ход нищо няма да правя|нищо от мен|няма заповеди|прескачам този ход|прескачам хода|skip this one|count me as passing|no moves for me|no moves from me|sit this turn out|sitting this turn out|sitting this one out|sit out|\
        skip turn|skipping my turn|skip the turn|skipping the turn|no action|no actions|nothing to do|stand pat|\
        пропусна|пропуснем|пропускаме|този ход нищо|този ход съм пас|без действия|без ход|нямам ход|няма да играя|\
        бездействам|изчаквам|почивам",
};

// Each says what the orders under it are when they have no verb. Within an order, it is that verb.
verbs! { SECTIONS, ANY_SECTION =
    Yield: "harvest|scoring|battles|combat|добив|реколта|точкуване|сражения|битки",
    Trade: "trade|trades|trading|market|economy|търговия|пазар|икономика",
    Sell: "sale|sales|sell|продажба|продажби",
    Buy: "purchases|shopping|shopping list|пазаруване|buy|покупка|покупки",
    Feed: "feed|feeding",
    Produce: "production|production and science|production & science|производство|производство и наука|изхранване|\
        хранене|разпредел* на храната",
    Research: "science|research|technology|technologies|tech|наука|технология|технологии|тех|изследване|изследвания|\
        проучване",
    Build: "нови кораби|building|build|builds|construction|shipyard|shipyards|строеж|строежи|строителство|\
        корабостроене",
    Place: "influence|inf|влияние",
    Move: "move|movement|movements|moves|movement and battles|fleet moves|движение|движения|придвижване|местене|\
        движение и сражения",
    Raid: "piracy|raids|пиратство|пиратстване|блокада|блокади|блокаж",
}

macro_rules! yen {
    () => {
        "yen|yens|¥|y|money|йен*|иен*|й .|й|марки|марка|пари"
    };
}
pub const YEN: &str = yen!();
pub const ENERGY_OR_YEN: &str = concat!(yen!(), "|energy|e|енерги*|ен .|ен|е");
pub const SHIP_PRICES: &str = concat!(yen!(), "|energy|e|енерги*|ен .|ен|е|metal*|m|метал*|мет .|мет|м");
pub const MEASURES: &str = concat!(
    yen!(),
    "|energy|енерги*|ен .|ен|metal*|метал*|мет .|мет|food|храна|храни|influence|points|влияни*|точк*|left"
);

const GOODS: &[(&str, Resource)] = rows! {
    Resource::Food => "food|foods|храна|храни|храната|храните|храничк*|хр .|хр",
    Resource::Metal => "metal|metals|метал|метала|метали|металът|металите|металче*|мет .|мет",
    Resource::Energy => "energy|energies|nrg|енергия|енергии|енергията|енергиите|енергийк*|ен .|ен",
};

const WORDS: &[(&str, Word)] = rows! {
    Word::Home => "home|homeworld|home world|home planet|home sector|home system|home base|hw|capital|начал* планета|\
        начал* сектор|начал* си планета|начал* ми планета|началната|началния|родни* сектор|родни* свят|\
        родн* си сектор|родн* си свят|родн* си планета|родн* си систем*|родната|\
        столицата|столица|дома|у дома|вкъщи|домашн*",
    Word::Fleet => "ships|fleet|сили|силите|group|forces|armada|squadron|flotilla|флот|флота|флотът|флотата|флотилия*|кораби|корабите|\
        ескадра*|армада*",
    Word::SomeShip => "ship|кораб|кораба|корабът",
    Word::Kind(Planet::Metal) => "blue|металн*|синя*",
    Word::Kind(Planet::Energy) => "yellow|енергийната|жълта*",
    Word::Kind(Planet::MetalEnergy) => "metal energy|metal / energy|метал енергия|метал / енергия|смесената",
    Word::Points => "influence|influences|inf|infl|ip|points|point|pts|pt|влияние|влияния|влиянието|вл .|вл|инф|точки|\
        точка|точките|точката|т .|т|t .|t",
    Word::VictoryPoint => "victory point*|1 victory point|one victory point|vp|1 vp|точк* победа|точк* за победа|\
        1 точка победа|победн* точк*|1 победна точка|победа",
    Word::Rival(None) => "enemy|enemies|their|his|her|rival|вражеск*|чужд*|противников*|врага|противника|негов*|нейн*|\
        му",
    Word::Both => "both|двете|двата|2 - те|2 - та|2 те",
    Word::Other => "other|last|second one|другата|другия|другият|втората|втория|последната|последния|third|третата|\
        третия",
    Word::Except => "except|except for|but|without|minus|apart from|без|освен",
    Word::ToRaid => "to raid|to blockade|to pirate|to plunder|for a raid|for a blockade|as a blockade|за блокада|\
        на блокада|със заповед за блокада|за пиратств*|да блокира*|за да блокира*|да пиратства*|за да пиратства*|\
        да ограб*|за плячка|да го обер*|да обер*|на грабеж|за грабеж|на лов|да плячкос*|под блокада|under blockade|on a raid|to do some raiding|като пирати|as pirates",
    Word::Each => "each|apiece|по",
    Word::Split => "split|between|evenly|equally|поравно|между",
    Word::New => "new|newly built|brand new|fresh|extra|additional|нов|нова|нови|новия|новият|новата|новите|\
        новопостроен*|допълнител*",
    Word::Science => "science|technology|tech|наука|технологи*|тех .|тех",
    Word::Planet => "planet|planets|world|worlds|планета|планетата|планети|планетите|mines|мини*|мината",
    Word::Money => "yen|cash|money|йени|пари|to the bank|back to the bank|on the market|to market|to the market|на банката|на пазара",
    Word::Structure => "posts|colony|колония*|shipyard|shipyards|yards|docks|корабостроителниц*|доковете|station|\
        stations|colonies|граница*|border|frontier",
};

const FILLERS: &str = "i|we|im|ill|id|i am|'s|let 's|lets|want to|would like to|like to|going to|gonna|also|as well|just|to everyone else|for everyone else|\
    first|finally|now|sector|sectors|hex|system|unit|units|worth of|whole|entire|free|available|spare|bought|\
    purchased|up|out|back|over|straight|behind|in place|position|stationed|currently|sitting|located|which|that|\
    where they|where it|empire|emperor|empress|admiral|council|missionaries|priests|diplomats|envoys|merchants|\
    traders|from the bank|at the market|at market price|this turn|this round|аз|ние|а|да|\
    нека|искам да|смятам да|решавам да|бих искал* да|също|и също|първо|после|накрая|сега|този ход|тоя ход|хода|ход си|\
    моя|моето|своя|своята|своето|своите|нашия|нашият|нашата|нашите|ни|систем*|сектор|сектора|сектори|секторите|поле|единица|\
    единици|ед .|броя|брой|бр .|бр|х|те|безплатн*|свободн*|наличн*|купен*|обратно|назад|директно|направо|на място|\
    който|която|които|където|с парите|от банката|от пазара|империята|император*|адмирал*|\
    съветът|учените|инженерите|мисионерите|жреците|дипломатите|търговците|славн*|храбр*|могъщ*|верни*|смели*|\
    незабавно|спешно|тържествено|както винаги|както планирах|по план|за защита|за отбрана|за охрана|за подкрепление|\
    за подкрепа|за разузнаване|за резерв*|for defence|for defense|as backup|as reinforcements|де|хаха|please|pls|моля|\
    have|let|from the market|this time|for this turn|from me|от мен|за този ход|този път|е|са|значи|ами|абе|тогава|\
    най после|най накрая|по заповед на императора|с императорски указ|by order of the emperor|by imperial decree|together|as|surplus|\
    excess|leftover|lone|of mine|my own|total|in total|altogether|exactly|precisely|simply|instantly|forward|onward|\
    north|south|east|west|nearby|neighbouring|neighboring|empty|neutral|undefended|mighty|proud|great|imperial|royal|\
    grand|powerful|little|precious|hard earned|course|бройки|бройка|излишн*|заедно|общо|точно|просто|право|\
    напред|съседн*|празн*|неутралн*|велик*|имперск*|горд*|чисто нов*|бойн*|космическ*|звездн*|учени|инженери|\
    мисионери|жреци|дипломати|търговци|губернатор*|командир*|капитан*|нарежда*|заповядва*|давам заповед за|\
    издавам заповед за|заповед за|курс|посока|намиращ*|които са|който е|хайде|айде|ей|бе|пак|отново|също така|\
    освен това|междувременно|същевременно|meanwhile|additionally|next up|lastly|n|ourselves|across|directly|right|\
    бъде|бъдат|съм|ако нямаш нищо против|на текущ* цена|по текущ* цена|по пазарн* цен*|на пазарн* цен*|\
    at the going rate|at the current price|at current prices|at the market price|най сетне|мисля да|реших да|оттам|from there|\
    миньорите|работниците|производството|make sure|make sure that|they|такава|такъв|try to|опитвам да|опитвам се да|на пълен ход|на разузнаване|такива|той|тя|средства|if thats ok|if that is ok";

const TERMS: &[(&str, Term<Word>)] = rows! {
    Term::Number(1) => "едната|единия|единият|едното|първата|първия|single",
    Term::Number(3) => "трите|3 - те",
    Term::Number(4) => "четирите|4 - те",
    Term::Number(5) => "петте|5 - те",
    Term::All => "the lot|всичко , което имам|всичко което имам|everything i have|всичката|всичкото|цялата|цялото|целия|целият|all i have|каквото имам",
    Term::Rest => "others|whats left|what 's left|остатъка|остатъкът",
    Term::It => "those|these|него|нея|тези|him",
    Term::Same => "още толкова|as much|as many",
    Term::Link(Link::With) => "s",
    Term::Link(Link::From) => "напуска*",
    Term::There => "same sector|that sector|same place|същия сектор|същото място|този сектор|натам|пак там",
    Term::Link(Link::To) => "vs .|vs|to attack|to hit|to invade|to reinforce|to join|towards|в посока|за да атакува*|\
        да атакува*|да напад*|да подсил*|за атака на|в атака срещу|на помощ на",
    Term::Remark => "да пазя*|да пази|да защит*|да имам|да има|да не|да се знае|ей така|че да|за слава*|в името на|\
        и толкова|и това е|while|докато е|докато са|докато мога|каквото|пък|толкоз|толкова за|ето това|с това приключвам|приключвам|докато цената|да се бия*",
};

pub fn dictionary() -> Dictionary<Word> {
    Dictionary::default()
        .words(SHIPS.into_iter().zip(Class::ALL.map(Word::Ships)))
        .words(GOODS.iter().map(|&(pattern, good)| (pattern, Word::Good(good))))
        .words(TECHNOLOGIES.into_iter().zip(Technology::ALL.map(Word::Technology)))
        .words(WORDS.iter().copied().chain(STRUCTURES.map(|(pattern, _)| (pattern, Word::Structure))))
        .verbs(SURE_VERBS.iter().chain(OTHER_VERBS).chain(SECTIONS).copied())
        .terms(TERMS.iter().copied().chain([(FILLERS, Term::Filler)]))
        .english()
        .bulgarian()
}
