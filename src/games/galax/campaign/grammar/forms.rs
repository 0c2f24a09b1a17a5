//! The forms of GALAX's orders, and those of them that are short.

use super::vocabulary::{Term, Verb, Word, verb_of};
use super::{Orders, fire, moves};
use crate::games::galax::campaign::fault::Unclear;
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::order::{Action, Aim, Clause, Idle, Sight};
use crate::games::galax::campaign::power::Power;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::house_rules::HouseRules;
use crate::games::galax::tables::Hull;
use crate::orders::forms::{self, Filled, Form, Link, en, has, take};
use crate::prelude::*;

pub type Slots<'s, 'a> = forms::Slots<'s, Orders<'a>>;

impl<'a> Orders<'a> {
    /// Forms that are read alike stand apart where their offers and entries do.
    #[rustfmt::skip]
    pub const FORMS: &'a [Form<Self>] = &[
        Form::new("move", &[Verb::Move], moves::fill, &[
            en("<ship>: move <hexes and turns>", "Fighter 3: move 1 R 1 L", "A number is hexes forward; R and L turn one facing. Each hex and each turn costs a move point. FFRF works too."),
            en("<ship>: move to <hex> [facing <direction>]", "Destroyer 2: move to 0413 facing NE", "The shortest way there, shown as hexes and turns."),
            en("<ship>: move <…> SL or SR", "Fighter 3: move 1 SL 1", "With the sideslip house rule: one hex forward and to the left or right, keeping the facing, once a turn."),
        ]).verbless(|it| it.pieces.iter().any(|piece| verb_of(piece.term) == Some(Verb::Move) || piece.link == Link::To) && !is_fire(it)),
        Form::new("turn", &[Verb::Move], moves::fill, &[en("<ship>: face <direction>", "Cruiser 1: face SE", "Turns in its hex, the shorter way round.")]),
        Form::new("hold", &[Verb::Idle(Idle::Hold), Verb::Idle(Idle::Jump)], idle, &[en("<ship>: hold", "Cruiser 1: hold", "The ship stays. So does one without orders.")]),
        Form::new("hold-fire", &[Verb::Idle(Idle::HoldFire)], idle, &[en("<ship>: hold fire", "Cruiser 1: hold fire", "The ship fires nothing. Nor does one without orders.")]),
        Form::new("fire", &[Verb::Fire], fire::fill, &[en("<ship>: fire <weapons> at <hex>", "Destroyer 2: fire 2 lasers at 0412", "Fired from the ship's last hex, after everyone has moved. Each mount fires once a turn.")]).verbless(is_fire),
        Form::new("fire-all", &[Verb::Fire], fire::fill, &[en("<ship>: fire all at <hex>", "Cruiser 1: fire all at 0512", "Every mount that reaches and has no other order. Nukes are fired only by name.")]),
        Form::new("prefer", &[Verb::Fire], fire::fill, &[en("<fire order> prefer <hull or ship>", "Destroyer 2: nuke at 0412 prefer carrier", "Whom to hit if several enemies are in the hex. Otherwise it is the dearest. An owner may be named too: prefer Green's Cruiser 1.")]),
        Form::new("launch", &[Verb::Launch], launch, &[en("launch <squads, or all>", "launch all", "A squad leaves its host's starting hex, and may move and fire that turn.")]),
        Form::new("dock", &[Verb::Dock], dock, &[en("<ship>: dock with <host>", "Fighter 2: dock with Carrier 1", "They must end their moves in one hex. A docked ship cannot fire; a squad goes aboard if there is room.")]),
        Form::new("undock", &[Verb::Undock], undock, &[en("<ship>: undock", "Cruiser 1: undock", "Lets a docked ship fire without moving. Any move undocks it too.")]),
        Form::new("repair", &[Verb::Repair], repair, &[en("<station>: repair <ship>", "Station: repair Cruiser 1", "Once a turn, for the station itself or for a ship docked with it.")]),
        Form::new("facing", &[Verb::Face], moves::face, &[]),
        Form::new("same", &[Verb::Same], same, &[]),
        Form::new("transfer", &[Verb::Transfer(Power::SHIELDS), Verb::Transfer(Power::WEAPONS), Verb::Transfer(Power::BOTH)], transfer, &[en("<ship>: transfer <shields, weapons or both> to engines", "Cruiser 1: transfer shields to engines", "Each gives a move point this turn. Until the turn ends the shields stop nothing, or the weapons cannot fire.")]),
        Form::new("track", &[Verb::Fire], fire::fill, &[en("<ship>: fire <weapons> at <enemy ship> at range <hexes>", "Cruiser 1: fire 2 lasers at Carrier 1 at range 3", "It hits if that ship ends its move just so many hexes from where yours does.")]),
    ];

    /// Without its house rule the last form must not be the example in an error.
    pub fn forms_under(rules: &HouseRules) -> &'a [Form<Self>] {
        match Self::FORMS {
            [others @ .., _] if !rules.target_tracking => others,
            all => all,
        }
    }

    fn ship(&self, place: usize) -> Option<&'a Ship> {
        self.world.ships.get(place)
    }

    /// The most move points that the slowest of them could have.
    pub fn most_moves(&self, ships: &[usize]) -> u32 {
        ships
            .iter()
            .filter_map(|ship| self.ship(*ship))
            .map(|ship| self.world.utmost_helm(ship, self.rules, Power::NONE).moves)
            .min()
            .unwrap_or(u32::MAX)
    }
}

fn is_fire(clause: &forms::Clause<Word>) -> bool {
    has!(clause, Word::Weapon(_) | Word::Weapons(_))
        || clause.has_term(Term::All)
        || clause.has_term(Term::Rest)
}

/// Takes the ships that are named under one of the links, if any are.
fn take_ships(slots: &mut Slots, links: &[Link]) -> Option<Vec<usize>> {
    let named = |piece: &forms::Piece<Word>| piece.is_name() && links.contains(&piece.link);
    let link = slots.pieces.iter().find(|piece| named(piece))?.link;
    let mut ships =
        slots.take_all(|piece| (piece.is_name() && piece.link == link).then(|| piece.names.clone())).concat();
    ships.sort();
    ships.dedup();
    Some(ships)
}

/// The addressed ships, or those that "it" stands for, or else the player's only one.
fn subject(slots: &mut Slots) -> Filled<Vec<usize>> {
    let (orders, it) = (slots.vocabulary, &slots.vocabulary.addressed);
    let is_object = slots.drop_one(|piece| piece.term == Term::It && piece.link != Link::Subject);
    let ships = match it.ships.is_empty() {
        true => Some(orders.own.all_that(|_| true)).filter(|fleet| fleet.len() == 1),
        false if is_object && !it.company.is_empty() && orders.are_hosts(&it.ships) => {
            Some(it.company.clone())
        }
        false => Some(it.ships.clone()),
    };
    ships.ok_or_else(|| {
        Unclear::NoShip { last: orders.past.last_named.map(|ship| orders.world.name(ship)) }.at(slots.span)
    })
}

/// The ships that act. Others cannot take the place of those that were named just now.
pub fn actors(slots: &mut Slots) -> Filled<Vec<usize>> {
    slots.word(Word::Each);
    let it = &slots.vocabulary.addressed;
    let are_others = slots.pieces.iter().any(|piece| piece.is_name() && piece.names != it.ships);
    if it.waiting.is_some() && are_others {
        return subject(slots);
    }
    let Some(ships) = take_ships(slots, &[Link::Subject, Link::Object, Link::With, Link::From, Link::For])
    else {
        return subject(slots);
    };
    slots.terms(&[Term::It]);
    Ok(ships)
}

pub fn order(slots: &mut Slots, action: Action) -> Filled<Vec<Clause>> {
    Ok(vec![Clause { ships: actors(slots)?, span: slots.span, action }])
}

/// What stands for no order after a label: "Move: hold", "Fire: none".
pub fn take_idle(slots: &mut Slots, none: Idle) -> Option<Idle> {
    slots.take(|piece| match piece.term {
        Term::Verb(Verb::Idle(idle)) => Some(idle),
        term => (term == Term::Word(Word::Nothing)).then_some(none),
    })
}

/// Refuses a hex that is given as where the ships start, and is not.
pub fn check_start(slots: &Slots, ships: &[usize], hex: Option<Spot>) -> Filled<()> {
    let mut ships = ships.iter().filter_map(|ship| slots.vocabulary.ship(*ship));
    let elsewhere = ships.find(|ship| hex.is_some_and(|hex| hex != ship.hex));
    elsewhere.map_or(Ok(()), |ship| Err(Unclear::WrongStart(ship).at(slots.span)))
}

fn idle(slots: &mut Slots) -> Filled<Vec<Clause>> {
    let Some(Verb::Idle(idle)) = slots.verb else { return Ok(Vec::new()) };
    slots.require(!slots.clause.closes_with("the|my|our"), "a ship")?;
    slots.terms(&[Term::There]);
    let (hex, ships) = (take!(slots, Word::Hex(hex) => hex), actors(slots)?);
    let it = &slots.vocabulary.addressed;
    // "Moves 2 and stops".
    if slots.says("stop|stops|halt|halts")
        && hex.is_none()
        && ships == it.ships
        && matches!(it.actions.last(), Some(Action::Move(_)))
    {
        return Ok(Vec::new());
    }
    check_start(slots, &ships, hex)?;
    Ok(vec![Clause { ships, span: slots.span, action: Action::Idle(idle) }])
}

fn transfer(slots: &mut Slots) -> Filled<Vec<Clause>> {
    let Some(Verb::Transfer(power)) = slots.verb else { return Ok(Vec::new()) };
    let ships = take_ships(slots, &[Link::On]).map_or_else(|| actors(slots), Ok)?;
    Ok(vec![Clause { ships, span: slots.span, action: Action::Transfer(power) }])
}

fn undock(slots: &mut Slots) -> Filled<Vec<Clause>> {
    take_ships(slots, &[Link::From]);
    order(slots, Action::Undock)
}

/// The one ship among those that were named.
fn sole(slots: &Slots, ships: Option<Vec<usize>>) -> Filled<Option<usize>> {
    slots.require(ships.as_ref().is_none_or(|ships| ships.len() == 1), "just one other ship")?;
    Ok(ships.and_then(|ships| ships.first().copied()))
}

/// Whichever of two ships can take the other is the host.
fn dock(slots: &mut Slots) -> Filled<Vec<Clause>> {
    let orders = slots.vocabulary;
    let can_host = |hosts: &[usize], guests: &[usize]| {
        let takes = |host: &Ship| {
            guests
                .iter()
                .filter_map(|guest| orders.ship(*guest))
                .all(|guest| host.can_host_under(guest, &orders.rules.tables))
        };
        matches!(*hosts, [host] if !guests.is_empty() && orders.ship(host).is_some_and(takes))
    };
    slots.terms(&[Term::There]);
    let (named, object) = (
        take_ships(slots, &[Link::With, Link::On, Link::To]),
        take_ships(slots, &[Link::Subject, Link::Object]),
    );
    let (it, is_fresh) = (&orders.addressed.ships, orders.addressed.waiting.is_some());
    let (guests, hosts) = match (object, named) {
        (Some(guests), None) | (None, Some(guests)) if can_host(it, &guests) => (guests, Some(it.clone())),
        (Some(hosts), None) if is_fresh || can_host(&hosts, it) => (subject(slots)?, Some(hosts)),
        (Some(guests), hosts) => (guests, hosts),
        (None, hosts) => (subject(slots)?, hosts),
    };
    Ok(vec![Clause { ships: guests, span: slots.span, action: Action::Dock(sole(slots, hosts)?) }])
}

/// Where no ship is told to do it just now, the player's only battlestation repairs.
fn repair(slots: &mut Slots) -> Filled<Vec<Clause>> {
    let (orders, it) = (slots.vocabulary, &slots.vocabulary.addressed);
    let is_passive =
        slots.says("repaired|gets repaired|be repaired|get it repaired|get her repaired|have it repaired");
    slots.terms(&[Term::There]);
    let by = take_ships(slots, &[Link::With, Link::Subject]);
    let patient = match take_ships(slots, &[Link::Object, Link::On, Link::To, Link::For]) {
        None if is_passive => Some(subject(slots)?),
        None if slots.terms(&[Term::It]) => {
            Some(slots.need(slots.earlier.last(), "a ship to repair")?.ships.clone())
        }
        patient => patient,
    };
    let stations = orders.own.all_that(|it| it.ship.hull == Hull::Battlestation);
    let is_told = !is_passive && !it.ships.is_empty() && (it.waiting.is_some() || patient.is_none());
    let ships = match by {
        Some(ships) => ships,
        None if stations.len() == 1 && !is_told => stations,
        None => subject(slots)?,
    };
    Ok(vec![Clause { ships, span: slots.span, action: Action::Repair(sole(slots, patient)?) }])
}

/// The squads in `launch all`, `Carrier 1 launch F2`, `Fighter 2 launch` or `launch fighters from Carrier 1`.
fn launch(slots: &mut Slots) -> Filled<Vec<Clause>> {
    let (orders, it) = (slots.vocabulary, &slots.vocabulary.addressed.ships);
    let hosts =
        take_ships(slots, &[Link::From, Link::On]).or_else(|| orders.are_hosts(it).then(|| it.clone()));
    slots.word(Word::Each);
    let are_all = has!(slots.clause, Word::Ships(true)) | slots.terms(&[Term::All, Term::Rest]);
    let (mut ships, are_all) = match take_ships(slots, &[Link::Subject, Link::Object]) {
        Some(ships) => (ships, are_all),
        None if are_all || (hosts.is_some() && (it.is_empty() || orders.are_hosts(it))) => {
            (orders.own.all_that(|_| true), true)
        }
        None => (subject(slots)?, false),
    };
    let is_aboard = |ship: &Ship| {
        let is_host = |name: &String| {
            hosts.as_ref().is_none_or(|hosts| hosts.iter().any(|host| orders.world.name(*host) == name))
        };
        ship.carried_by.as_ref().is_some_and(is_host)
    };
    // "All fighters launch" is for those that can.
    if are_all || (ships == *it && orders.addressed.is_kind) {
        ships.retain(|ship| orders.ship(*ship).is_some_and(is_aboard));
    }
    if has!(slots.clause, Word::Ships(true)) {
        slots.terms(&[Term::Number(ships.len() as u32)]);
    }
    if ships.is_empty() {
        return Err(Unclear::NobodyAboard.at(slots.span));
    }
    Ok(vec![Clause { ships, span: slots.span, action: Action::Launch }])
}

/// All that the ships before were told, with another hex to fire at if one is given.
fn same(slots: &mut Slots) -> Filled<Vec<Clause>> {
    let (orders, hex) = (slots.vocabulary, take!(slots, Word::Hex(hex) => hex));
    let mut actions =
        if orders.addressed.actions.is_empty() { &orders.past.earlier } else { &orders.addressed.actions }
            .clone();
    let ships = actors(slots)?;
    if slots.says("same move")
        || (hex.is_some() && ships == orders.addressed.ships && !orders.addressed.actions.is_empty())
    {
        actions.retain(|action| {
            if hex.is_some() { action.aim().is_some() } else { matches!(action, Action::Move(_)) }
        });
    }
    let is_new = hex.is_some() || ships != orders.addressed.ships || orders.addressed.actions.is_empty();
    let fits = hex.is_none() || actions.iter().filter_map(Action::aim).count() == 1;
    slots.require(
        !slots.earlier.is_empty() && !actions.is_empty() && fits && is_new,
        "an order right before it to repeat",
    )?;
    let again = |action| match action {
        Action::Fire(aim) => {
            Action::Fire(Aim { at: hex.map_or(aim.at, Sight::Hex), at_span: slots.span, ..aim })
        }
        action => action,
    };
    Ok(actions
        .into_iter()
        .map(again)
        .map(|action| Clause { ships: ships.clone(), span: slots.span, action })
        .collect())
}
