//! Letters that come twice, late, out of order or to the wrong reader make nothing and lose nothing.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use turnwright::dice::Rng;
use turnwright::games::galaxy2::campaign::empire::Force;
use turnwright::games::galaxy2::campaign::letters::{Arrival, Due, Letter};
use turnwright::turns::PlayerId;
use turnwright::{Level, suggest_orders_at};

use super::{CARTHAGE, Club, GAUL, NAMES, ROME, setup};
use crate::common::{call, items};

/// A club whose mail is delayed, doubled and shuffled, and whose players keep no step with each other.
struct Storm {
    club: Club,
    rng: Rng,
    /// Each with its reader.
    mail: Vec<(usize, Letter)>,
    carried: Vec<(usize, Letter)>,
    reports: Vec<Letter>,
    /// All that each empire has been told.
    events: Vec<Vec<Value>>,
}

type Orders<'a> = &'a dyn Fn(&Club, usize, &mut Rng) -> String;

impl Storm {
    fn blow(club: Club, seed: &str, days: u32, orders: Orders) -> Self {
        let (rng, events) = (Rng::from_seed(seed, "storm"), vec![Vec::new(); club.files.len()]);
        let mut storm =
            Self { club, rng, mail: Vec::new(), carried: Vec::new(), reports: Vec::new(), events };
        let is_playing = |storm: &Self, seat| {
            storm.club.view(seat).turn <= days && storm.club.outlook(seat).due != Due::Nothing
        };
        while storm.club.seats().any(|seat| is_playing(&storm, seat)) {
            let seat = storm.rng.below(storm.club.files.len() as u32) as usize;
            if is_playing(&storm, seat) {
                storm.act(seat, orders);
            }
            (0..storm.rng.below(4)).for_each(|_| storm.carry_one());
            storm.publish_if_due();
        }
        storm.calm();
        storm
    }

    fn act(&mut self, seat: usize, orders: Orders) {
        match self.club.outlook(seat).due {
            Due::Answer => self.club.answer(seat, &orders(&self.club, seat, &mut self.rng)),
            Due::Day => self.play(seat, &orders(&self.club, seat, &mut self.rng.clone())),
            Due::Report => self.reports.extend(self.club.report(seat)),
            _ => {}
        }
        self.mail.extend(self.club.send(seat));
    }

    fn play(&mut self, seat: usize, orders: &str) {
        self.note_events(seat);
        self.club.files[seat] = self.club.files[seat].play_day(Some(orders)).unwrap();
    }

    fn note_events(&mut self, seat: usize) {
        let report = self.club.outlook(seat).update.report;
        self.events[seat].extend(items(&report["events"]).iter().map(|told| told["event"].clone()));
    }

    fn carry_one(&mut self) {
        if self.mail.is_empty() {
            return;
        }
        let index = self.rng.below(self.mail.len() as u32) as usize;
        let (reader, letter) =
            if self.rng.percent(25) { self.mail[index].clone() } else { self.mail.remove(index) };
        self.club.take(reader, &letter);
        self.mail.extend(self.club.send(reader));
        self.carried.push((reader, letter));
    }

    fn publish_if_due(&mut self) {
        let roll = self.club.organiser.roll().unwrap();
        let has_reported =
            |name: &String| self.reports.iter().any(|report| report.from.as_ref() == Some(name));
        if roll.view.outcome.is_none()
            && roll.seats.iter().all(|seat| has_reported(&seat.player) || self.is_done(&seat.player))
            && !self.reports.is_empty()
        {
            let post = self.club.publish(&std::mem::take(&mut self.reports), &[]);
            self.mail.extend(self.club.seats().map(|seat| (seat, post.clone())));
        }
    }

    fn is_done(&self, player: &str) -> bool {
        self.club.outlook(NAMES.iter().position(|name| *name == player).unwrap()).due == Due::Nothing
    }

    /// All mail arrives, and all attacks are answered.
    fn calm(&mut self) {
        loop {
            while !self.mail.is_empty() {
                self.carry_one();
            }
            let Some(seat) = self.club.seats().find(|seat| self.club.outlook(*seat).due == Due::Answer)
            else {
                break;
            };
            self.club.answer(seat, "");
            self.mail.extend(self.club.send(seat));
        }
        self.club.seats().for_each(|seat| self.note_events(seat));
    }

    fn all(&self, kind: &str) -> impl Iterator<Item = (usize, &Value)> {
        let told =
            self.events.iter().enumerate().flat_map(|(seat, events)| events.iter().map(move |it| (seat, it)));
        told.filter_map(move |(seat, event)| Some((seat, event.get(kind)?)))
    }

    /// Nothing is awaited, and the empires' parts fit together as one lawful game.
    #[track_caller]
    fn is_at_rest(&self, seed: &str) {
        assert_eq!(self.all("by-letter").find(|(_, tiding)| tiding.get("void").is_some()), None, "{seed}");
        let (club, world) = (&self.club, self.club.world());
        for seat in club.seats().filter(|seat| !world.empires[*seat].planets.is_empty()) {
            let (view, me) = (club.view(seat).world, PlayerId(seat as u8));
            let awaited = club.outlook(seat).awaited.into_iter().filter(|awaited| awaited.from.is_some());
            assert_eq!(awaited.map(|it| it.text).collect::<Vec<_>>(), [""; 0], "{seed}, {}", NAMES[seat]);
            assert_eq!(view.sightings, world.in_sight(me), "{seed}, {}", NAMES[seat]);
            let borrowed = |loans: &[_]| {
                let mut all: Vec<String> = items(&json!(loans))
                    .iter()
                    .filter(|it| it["borrower"] == seat)
                    .map(|it| format!("{} {}", it["lender"], it["resource"]))
                    .collect();
                all.sort();
                all
            };
            assert_eq!(borrowed(&view.loans), borrowed(&world.loans), "{seed}");
        }
        for site in world.forces().filter_map(|(_, force)| force.site()) {
            assert!(world.planet(site).is_some(), "{seed}: a force is at {site:?}");
        }
        club.passes_the_final_check();
    }

    /// The insides of an empire travel only as an answer to recon, in a battle, with a planet, or for a blockade.
    #[track_caller]
    fn keeps_secrets(&self, seed: &str) {
        let shown = |kind: &str| match kind {
            "intel" => &["battalions", "upgrades", "government", "population", "buildings", "home"][..],
            "defence" => &["battalions", "upgrade", "government", "population"],
            "opening" => &["battalions", "upgrade", "government", "plan", "salt"],
            "ceded" => &["population", "buildings"],
            "blockade" | "present" => &["squadrons"],
            _ => &[],
        };
        let secrets = "stock research uncolonized standingOrders split reserve secret battalions squadrons upgrade upgrades \
                       government population buildings home plan salt left";
        for (kind, content) in self.carried.iter().flat_map(|(_, letter)| parts(letter)) {
            let has = |key: &&str| content.to_string().contains(&format!("\"{key}\":"));
            let leaked = secrets.split_whitespace().filter(has).find(|key| !shown(&kind).contains(key));
            assert_eq!(leaked, None, "{seed}: {kind} {content}");
        }
    }
}

fn games(usual: u32) -> u32 {
    std::env::var("GAMES").map_or(usual, |games| games.parse().unwrap())
}

/// Nobody spends anything, so all that was collected must be somewhere.
#[test]
fn goods_are_neither_made_nor_lost() {
    let trade = |club: &Club, seat: usize, rng: &mut Rng| {
        let view = club.outlook(seat).update.next;
        let other = NAMES[(seat + 1 + rng.below(2) as usize) % 3];
        let mut orders = vec!["explore".to_owned(), "colonize the best found with 0 pop".to_owned()];
        orders.truncate(1 + rng.below(2) as usize);
        orders.extend(rng.percent(60).then(|| format!("trade 2 food to {other} for 2 energy")));
        orders.extend(rng.percent(60).then(|| format!("trade 2 energy to {other} for 2 food")));
        orders.extend(rng.percent(10).then(|| "switch to Hive Mind".to_owned()).filter(|_| seat == GAUL));
        let offers = call("legalOrders", &[view, json!(NAMES[seat]), json!("")]);
        let is_trade = |reading: &&str| {
            ["give", "lend", "accept", "cancel", "recall", "end the loan"]
                .iter()
                .any(|verb| reading.starts_with(verb))
        };
        let mut legal: Vec<&str> =
            items(&offers).iter().map(|it| it["reading"].as_str().unwrap()).filter(is_trade).collect();
        rng.shuffle(&mut legal);
        orders.extend(legal.into_iter().take(3).map(String::from));
        orders.join("\n")
    };
    let mut seen = BTreeMap::new();
    for seed in (0..games(3)).map(|game| format!("trade {game}")) {
        let storm =
            Storm::blow(Club::open(setup(&seed, 3, json!({ "earliestVictory": 99 }))), &seed, 12, &trade);
        storm.is_at_rest(&seed);
        let world = storm.club.world();
        let number = |value: &Value| value.as_i64().unwrap();
        for (index, resource) in ["food", "minerals", "energy"].into_iter().enumerate() {
            let collected: i64 = storm.all("collected").map(|(_, it)| number(&it["split"][index])).sum();
            let spent: i64 = storm.all("governed").map(|(_, it)| it[resource].as_i64().unwrap_or(0)).sum();
            let held: i64 = world.empires.iter().map(|empire| number(&json!(empire.stock)[resource])).sum();
            assert_eq!(held, 3 * 5 + collected - spent, "{seed}: {resource}");
        }
        let found = storm.all("explored").filter(|(_, it)| !it["planet"].is_null()).count();
        assert_eq!(world.planet_count(), 3 + found, "{seed}");
        for (_, letter) in &storm.carried {
            parts(letter).into_iter().for_each(|(kind, _)| *seen.entry(kind).or_insert(0) += 1);
        }
    }
    for kind in ["gift", "returned", "accepted", "delivered", "not-delivered"] {
        assert!(seen.contains_key(kind), "{seen:?}");
    }
}

pub fn parts(letter: &Letter) -> Vec<(String, Value)> {
    let letter = json!(letter);
    let parts = items(&letter["body"]["pages"]).iter().flat_map(|page| items(&page["parts"]));
    let split = |part: &Value| match part.as_object().and_then(|part| part.iter().next()) {
        Some((kind, content)) => (kind.clone(), content.clone()),
        None => (part.as_str().unwrap().into(), Value::Null),
    };
    parts.map(split).collect()
}

#[test]
fn wars_make_and_lose_no_planet_and_both_sides_fight_each_battle() {
    let mut fought = BTreeMap::new();
    for game in 0..games(3) {
        let seed = format!("war {game}");
        let war = |club: &Club, seat: usize, rng: &mut Rng| {
            let level = if seat == CARTHAGE { Level::Plain } else { Level::Strong };
            let bot = suggest_orders_at(level, &club.view(seat), NAMES[seat], &seed, None).unwrap();
            // Everybody is drawn to one orbit, so that fleets of third parties meet.
            let fleets = club.empire(seat).forces.into_iter().filter(|force| json!(force.kind) == "fleet");
            let mut raid = |fleet: Force| match fleet.site() {
                Some(site) if site.owner.index() != seat => rng.percent(50).then(|| {
                    format!("{} blockades {}'s {}", fleet.name, NAMES[site.owner.index()], site.planet)
                }),
                _ => (seat != CARTHAGE && rng.percent(30))
                    .then(|| format!("{} attacks Carthage's Byrsa", fleet.name)),
            };
            let raids: Vec<(String, String)> =
                fleets.filter_map(|fleet| Some((fleet.name.clone(), raid(fleet)?))).collect();
            let rest = bot.lines().filter(|line| raids.iter().all(|(fleet, _)| !line.contains(fleet)));
            raids.iter().map(|(_, order)| order.as_str()).chain(rest).collect::<Vec<_>>().join("\n")
        };
        let rules = [json!({}), json!({ "relief": "blockader" }), json!({ "battles": "at-once" })];
        let club = Club::open(setup(&seed, 3 + game as usize % 2, rules[game as usize % 3].clone()));
        let storm = Storm::blow(club, &seed, 20, &war);
        let world = storm.club.world();
        storm.keeps_secrets(&seed);
        if storm.club.seats().any(|seat| storm.club.view(seat).outcome.is_some()) {
            storm.club.passes_the_final_check();
            continue;
        }
        storm.is_at_rest(&seed);

        let mut battles: BTreeMap<String, usize> = BTreeMap::new();
        storm.all("battle").for_each(|(_, battle)| {
            *battles.entry(json!([battle["forces"], battle["fought"]]).to_string()).or_default() += 1
        });
        let is_anybody_out = world.empires.iter().any(|empire| empire.planets.is_empty());
        assert!(is_anybody_out || battles.values().all(|sides| sides % 2 == 0), "{seed}: {battles:#?}");
        let own_news = |what: &str| {
            storm.all("news").filter(|(seat, it)| it["what"] == what && it["against"] == *seat).count()
        };
        let taken =
            storm.all("news").filter(|(seat, it)| it["what"] == "captured" && it["player"] == *seat).count();
        let colonies: usize = world.empires.iter().map(|empire| empire.planets.len()).sum();
        assert_eq!(taken, own_news("captured"), "{seed}");
        assert_eq!(
            colonies,
            world.empires.len() + storm.all("colonized").count() - own_news("died"),
            "{seed}"
        );
        for (_, letter) in &storm.carried {
            parts(letter).into_iter().for_each(|(kind, _)| *fought.entry(kind).or_insert(0) += 1);
        }
    }
    for kind in ["opening", "ceded", "blockade", "noted"] {
        assert!(fought.contains_key(kind), "{fought:?}");
    }
}

#[test]
fn a_letter_counts_once_and_in_its_turn() {
    let mut club = Club::rich();
    let mut letters = Vec::new();
    for day in 1..=6 {
        club.play(ROME, &format!("give Carthage {day} food"));
        letters.push(club.letter(ROME, CARTHAGE));
        club.play(CARTHAGE, "collect minerals everywhere");
    }
    let food = |club: &Club| club.empire(CARTHAGE).stock.food;

    // The sixth letter repeats the four before it, and lacks the first.
    let receipt = club.take(CARTHAGE, &letters[5]);
    assert_eq!((receipt.arrival, food(&club)), (Arrival::Held, 50));
    assert!(receipt.says[0].contains("before an earlier one"), "{:?}", receipt.says);
    assert_eq!((club.take(CARTHAGE, &letters[0]).arrival, food(&club)), (Arrival::Taken, 50 + 21));
    for letter in &letters {
        assert_eq!((club.take(CARTHAGE, letter).arrival, food(&club)), (Arrival::Twice, 50 + 21));
    }
}

#[test]
fn a_letter_of_a_later_day_waits_for_that_day() {
    let mut club = Club::rich();
    club.play(ROME, "pass");
    club.play(ROME, "give Carthage 4 energy");
    let letter = club.letter(ROME, CARTHAGE);
    assert_eq!(club.take(CARTHAGE, &letter).says, ["A letter from Rome is kept until your day 2 begins."]);
    assert_eq!(club.empire(CARTHAGE).stock.energy, 50);
    club.play(CARTHAGE, "collect food everywhere");
    assert_eq!(club.empire(CARTHAGE).stock.energy, 54);
}

#[test]
fn a_letter_for_another_reader_or_galaxy_is_refused_by_name() {
    let mut club = Club::rich();
    club.play(ROME, "give Carthage 1 food");
    let letter = club.letter(ROME, CARTHAGE);
    let refusal = |club: &Club, seat: usize, letter: &Letter| {
        let error = club.files[seat].take_letter(letter).unwrap_err();
        assert_eq!(error.code, "misdirected");
        error.message.clone()
    };
    assert_eq!(refusal(&club, GAUL, &letter), "This letter is for Carthage, not for Gaul.");
    assert_eq!(refusal(&club, ROME, &letter), "This letter is for Carthage, not for Rome.");
    assert_eq!(club.organiser.take_letter(&letter).unwrap_err().code, "misdirected");
    let mut other = Club::founded(setup("another", 3, json!({})));
    assert_eq!(refusal(&other, CARTHAGE, &letter), "This letter belongs to another galaxy.");
    let founding = other.report(GAUL).unwrap();
    assert!(refusal(&other, CARTHAGE, &founding).contains("for the organiser"));
}

#[test]
fn playing_on_from_an_older_copy_is_noticed_on_both_sides() {
    let mut club = Club::rich();
    let older = club.files[ROME].clone();
    club.day(&[(ROME, "give Carthage 1 food"), (CARTHAGE, "give Rome 1 food")]);
    let answer = club.outlook(CARTHAGE).outgoing.remove(0).letter;
    assert!(older.take_letter(&answer).unwrap_err().message.contains("newer copy"));

    club.files[ROME] = older;
    club.play(ROME, "give Carthage 2 food");
    let second = club.letter(ROME, CARTHAGE);
    assert_eq!(club.files[CARTHAGE].take_letter(&second).unwrap_err().code, "conflicting-letters");
}
