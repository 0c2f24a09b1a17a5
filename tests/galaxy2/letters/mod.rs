//! Galaxy II without a referee.

mod astray;
mod cheats;
mod dealings;
mod refereed;
mod war;
mod week;

use serde_json::{Value, json};
use turnwright::State;
use turnwright::games::galaxy2::Galaxy2;
use turnwright::games::galaxy2::campaign::empire::Empire;
use turnwright::games::galaxy2::campaign::letters::{
    Due, EmpireFile, Letter, Organiser, Outlook, Receipt, check_galaxy,
};
use turnwright::games::galaxy2::campaign::world::World;
use turnwright::links::AuditVerdict;

use crate::common::{call, items};

pub const NAMES: [&str; 4] = ["Rome", "Carthage", "Gaul", "Egypt"];
pub const ROME: usize = 0;
pub const CARTHAGE: usize = 1;
pub const GAUL: usize = 2;

pub fn setup(seed: &str, empires: usize, house_rules: Value) -> Value {
    let homes = ["Roma", "Byrsa", "Alesia", "Thebes"];
    let player = |seat: usize| json!({ "name": NAMES[seat], "homeworld": homes[seat] });
    let players: Vec<Value> = (0..empires).map(player).collect();
    json!({ "game": "galaxy2", "seed": seed, "players": players, "houseRules": house_rules })
}

pub fn typed<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

/// Everybody's files, and the mail between them.
#[derive(Clone)]
pub struct Club {
    pub organiser: Organiser,
    pub files: Vec<EmpireFile>,
}

impl Club {
    /// Three empires that can afford a war from the first day.
    pub fn rich() -> Self {
        let start = json!({ "food": 50, "minerals": 50, "energy": 50, "science": 50 });
        Self::open(setup("club", 3, json!({ "tables": { "start": start } })))
    }

    /// The first empire is the organiser's.
    pub fn founded(setup: Value) -> Self {
        let organiser: Organiser =
            typed(&call("newGalaxy", &[setup.clone(), json!({ "organiser": NAMES[0] })]));
        let found = |(seat, player): (usize, &Value)| {
            let founder = typed(&json!({ "name": player["name"] }));
            match seat {
                0 => EmpireFile::found_own(&organiser, founder),
                _ => EmpireFile::found(&organiser.galaxy, founder, &format!("{} {seat}", setup["seed"])),
            }
        };
        let files = items(&setup["players"]).iter().enumerate().map(found).map(Result::unwrap).collect();
        Self { organiser, files }
    }

    pub fn open(setup: Value) -> Self {
        let mut club = Self::founded(setup);
        club.hold_friday(&[]);
        club
    }

    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.files.len()
    }

    pub fn outlook(&self, seat: usize) -> Outlook {
        self.files[seat].outlook().unwrap()
    }

    pub fn view(&self, seat: usize) -> State<Galaxy2> {
        typed(&self.outlook(seat).update.next)
    }

    pub fn empire(&self, seat: usize) -> Empire {
        self.view(seat).world.empires.remove(seat)
    }

    /// The contents of the events of one kind since the empire's last day began.
    pub fn events(&self, seat: usize, kind: &str) -> Vec<Value> {
        crate::common::events(&self.outlook(seat).update.report, kind).into_iter().cloned().collect()
    }

    pub fn awaited(&self, seat: usize) -> Vec<String> {
        self.outlook(seat).awaited.into_iter().map(|awaited| awaited.text).collect()
    }

    /// Changes a file behind the rules' back.
    pub fn edit(&mut self, seat: usize, change: impl FnOnce(&mut Value)) {
        let mut file = json!(self.files[seat]);
        change(&mut file);
        self.files[seat] = typed(&file);
    }

    /// Puts a position on the table that play would take weeks to reach.
    pub fn arrange(&mut self, seat: usize, change: impl FnOnce(&mut Value)) {
        self.edit(seat, |file| change(&mut file["now"]["state"]["world"]["empires"][seat]));
    }

    /// Plays a day in which no order may be skipped. Its letters are not sent.
    #[track_caller]
    pub fn play(&mut self, seat: usize, orders: &str) {
        self.files[seat] = self.files[seat].play_day(Some(orders)).unwrap();
        assert_eq!(self.outlook(seat).update.report["orders"][0]["problems"], json!([]), "{orders}");
    }

    #[track_caller]
    pub fn answer(&mut self, seat: usize, orders: &str) {
        self.files[seat] = self.files[seat].answer_attacks(orders).unwrap();
    }

    /// Everybody who is in the game plays a day, and each letter arrives at once.
    #[track_caller]
    pub fn day(&mut self, orders: &[(usize, &str)]) {
        for seat in self.seats() {
            if self.outlook(seat).due != Due::Nothing {
                self.play(
                    seat,
                    orders.iter().find(|(own, _)| *own == seat).map_or("pass", |(_, orders)| orders),
                );
                self.deliver();
            }
        }
    }

    /// The empire's new letters to other empires, each with its reader.
    pub fn send(&mut self, seat: usize) -> Vec<(usize, Letter)> {
        let mut letters = Vec::new();
        for outgoing in self.outlook(seat).outgoing.into_iter().filter(|outgoing| !outgoing.sent) {
            if let Some(to) = outgoing.to {
                self.files[seat] = self.files[seat].mark_sent(Some(&to)).unwrap();
                letters.push((NAMES.iter().position(|name| *name == to).unwrap(), outgoing.letter));
            }
        }
        letters
    }

    #[track_caller]
    pub fn letter(&mut self, from: usize, to: usize) -> Letter {
        let mut letters = self.send(from);
        assert_eq!(letters.iter().map(|(reader, _)| *reader).collect::<Vec<_>>(), [to]);
        letters.remove(0).1
    }

    #[track_caller]
    pub fn take(&mut self, seat: usize, letter: &Letter) -> Receipt {
        let (file, receipt) = self.files[seat].take_letter(letter).unwrap();
        self.files[seat] = file;
        receipt
    }

    /// Carries letters until nobody has one to send. Returns them.
    #[track_caller]
    pub fn deliver(&mut self) -> Vec<(usize, Letter)> {
        let (mut all, mut writers) = (Vec::new(), self.seats().collect::<Vec<_>>());
        while let Some(writer) = writers.pop() {
            for (reader, letter) in self.send(writer) {
                let says = self.take(reader, &letter).says;
                assert!(says.iter().all(|said| !said.contains("breaks the rules")), "{says:?}");
                writers.retain(|seat| *seat != reader);
                writers.push(reader);
                all.push((reader, letter));
            }
            assert!(all.len() < 200, "the letters never end");
        }
        all
    }

    /// The empire's report, made if it is due.
    pub fn report(&mut self, seat: usize) -> Option<Letter> {
        if self.outlook(seat).due == Due::Report {
            self.files[seat] = self.files[seat].make_report().unwrap();
        }
        self.outlook(seat).outgoing.into_iter().find(|outgoing| outgoing.to.is_none()).map(|it| it.letter)
    }

    /// The organiser files these reports, and makes the post.
    pub fn publish(&mut self, reports: &[Letter], strike: &[usize]) -> Letter {
        for report in reports {
            self.organiser = self.organiser.take_letter(report).unwrap().0;
        }
        let strike: Vec<String> = strike.iter().map(|seat| NAMES[*seat].into()).collect();
        self.organiser = self.organiser.publish(&strike).unwrap();
        self.organiser.roll().unwrap().posts.pop().unwrap()
    }

    /// All who can report do, and all take the post in.
    pub fn hold_friday(&mut self, strike: &[usize]) {
        let reports: Vec<Letter> = self.seats().filter_map(|seat| self.report(seat)).collect();
        let post = self.publish(&reports, strike);
        for seat in self.seats() {
            self.take(seat, &post);
        }
        self.deliver();
    }

    /// The world that a referee would hold, put together from the empires' own parts.
    pub fn world(&self) -> World {
        let own = |seat: usize| json!(self.files[seat])["now"]["state"]["world"].take();
        let views: Vec<World> = self.seats().map(|seat| self.view(seat).world).collect();
        let mut world = json!({ "firstDay": views[0].first_day, "status": views[0].status });
        let mut gather = |key: &str, by: &str, list: &dyn Fn(usize) -> Value| {
            let owned = |seat: usize| {
                items(&list(seat)).iter().filter(|it| it[by] == seat).cloned().collect::<Vec<_>>()
            };
            world[key] = self.seats().flat_map(owned).collect();
            for item in world[key].as_array_mut().unwrap() {
                item.as_object_mut().unwrap().retain(|key, _| key != "posted" && key != "mark");
            }
        };
        gather("attacks", "attacker", &|seat| own(seat)["attacks"].take());
        gather("loans", "lender", &|seat| json!(views[seat].loans));
        gather("offers", "from", &|seat| json!(views[seat].offers));
        world["empires"] = self.seats().map(|seat| json!(views[seat].empires[seat])).collect();
        typed(&world)
    }

    #[track_caller]
    pub fn passes_the_final_check(&self) {
        let check = check_galaxy(&self.files).unwrap();
        assert_eq!(check.verdict, AuditVerdict::Holds, "{:#?}", check.flaws);
        assert!(check.days > 0);
    }
}
