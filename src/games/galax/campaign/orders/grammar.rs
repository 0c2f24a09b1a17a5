//! The shape of an order: whom it is for, then clauses. A ship stays addressed to the end of its line, and through
//! the lines right below if they are indented or its own line has nothing but its name.

use super::directory::{Directory, Group};
use super::fire::{self, FIRE};
use super::moves::{self, MOVE};
use super::{Action, Clause, Idle};
use crate::games::galax::campaign::map::Spot;
use crate::games::galax::campaign::ship::Ship;
use crate::games::galax::campaign::world::World;
use crate::games::galax::tables::{HULLS, Hull, WEAPONS, Weapon};
use crate::orders::Grammar;
use crate::prelude::*;
use crate::text::vocabulary::{FULL_STOPS, LEAD_INS};
use crate::text::{Cursor, Kind, Problem, Span};
use crate::turns::PlayerId;

const LAUNCH: &str = "launch|launches|launching|scramble|scrambles|deploy|deploys";
const DOCK: &str = "dock|docks|docking|land|lands";
const UNDOCK: &str = "undock|undocks|cast off|casts off";
const REPAIR: &str = "repair|repairs|repairing|fix|fixes|mend|mends";
const WITH_HOST: &str = "with|at|to|in|on|aboard";
const IDLE: [(&str, Idle); 3] = [
    (
        "hold|holds|hold position|holds position|stay|stays|stay put|stays put|stop|stops|wait|waits|pass|passes|\
      no move|no movement|do nothing|does nothing|stationary|remain|remains|stand still|stands still|\
      stays where it is|does not move|doesnt move|no orders|move : none|movement : none",
        Idle::Hold,
    ),
    (
        "hold fire|holds fire|hold its fire|holds its fire|cease fire|no fire|no attack|does not fire|doesnt fire|\
      fire : none|attack : none|attacks : none|weapons : none",
        Idle::HoldFire,
    ),
    ("jump|jumps|jump out|jumps out|jump away|jumps away", Idle::Jump),
];
/// An idle order that opens so could forbid the words after it: "stop firing lasers at 0415".
const FORBIDDING: &str = "no|does|doesnt|stop|stops|cease";
const PRONOUNS: &str = "it|she|it then|she then|it also|it will";
/// Clauses times the ships that each is for.
const MOST_ORDERS: usize = 20_000;
/// The tokens after a ship's name in which an order is looked for.
const LONGEST_TAUNT: usize = 16;

/// The place from which a line is about these ships; about none, if they could not be told.
#[derive(Debug, Clone)]
pub struct Mention {
    pub span: Span,
    pub ships: Vec<usize>,
}

#[derive(Debug)]
struct Addressed {
    ships: Vec<usize>,
    line: u32,
    column: u32,
    heads_block: bool,
    /// Whether a clause has brought in another ship, which "it" could mean.
    in_company: bool,
    /// Whether the last clause on this line is one that a number or a side could be a note on.
    takes_notes: bool,
}

pub(super) struct Orders<'a> {
    world: &'a World,
    own: Directory<'a>,
    enemies: Directory<'a>,
    addressed: Option<Addressed>,
    /// The ships that were last named, until a clause follows.
    waiting: Option<Span>,
    last_named: Option<&'a Ship>,
    /// The last words that must not pass for chatter: a mistyped name, or what may be a move.
    suspect: Option<Span>,
    orders_read: usize,
    mentioned: usize,
    pub mentions: Vec<Mention>,
    /// Ships that were named and told nothing.
    pub dangling: Vec<Span>,
}

impl Grammar for Orders<'_> {
    type Order = Clause;

    const VERBS: &'static str = "move|moves|turn left|turn right|forward|sideslip|fire|fires|attack|attacks|shoot|\
        laser|lasers|missile|missiles|nuke|nukes|railgun|rail gun|hold|holds|dock|docks|undock|launch|repair|repairs|jump";
    const HEADINGS: &'static str = "movement|moves|attacks|firing|gunnery|special|fleet|galax";

    fn names(&self) -> Vec<&str> {
        self.world.ships.iter().map(|ship| ship.name.as_str()).collect()
    }

    fn read(&mut self, cursor: &mut Cursor) -> Result<Option<Vec<Clause>>, Problem> {
        self.carry_over(cursor);
        skip_column_rule(cursor);
        let is_taunt = self.is_taunt(cursor);
        if is_taunt && cursor.previous().is_none_or(|mark| FULL_STOPS.contains(&mark.text)) {
            self.address(cursor.here(), Vec::new(), false);
        }
        let named = !is_taunt && self.sees_address(cursor) && self.read_address(cursor)?;
        if !named && self.addressed.as_ref().is_some_and(|addressed| !addressed.in_company) {
            cursor.eat(PRONOUNS);
        }
        let mut clauses = Vec::new();
        while !cursor.at_break() || (!named && clauses.is_empty()) {
            let start = *cursor;
            let Some((ships, action)) = self.read_clause(cursor, named || !clauses.is_empty())? else {
                *cursor = start;
                return match named || !clauses.is_empty() {
                    true => Err(cursor.expected_among("an order, such as a move or a shot,", [Self::VERBS])),
                    false => self.read_stranger(cursor).map(|()| None),
                };
            };
            if let Some(addressed) = &mut self.addressed {
                let meets = ships != addressed.ships || matches!(action, Action::Dock(_) | Action::Repair(_));
                addressed.in_company |= meets;
                addressed.takes_notes = meets || matches!(action, Action::Fire(_));
            }
            let actions = match action {
                Action::Fire(aim) => fire::read_spread(cursor, aim, &self.enemies)?,
                action => vec![action],
            };
            self.orders_read += ships.len() * actions.len();
            if self.orders_read > MOST_ORDERS {
                return Err(Problem::error(
                    "over-limit",
                    cursor.span_since(&start),
                    "The limit is 20,000 orders to ships.".into(),
                ));
            }
            for action in actions {
                clauses.push(Clause { ships: ships.clone(), span: cursor.span_since(&start), action });
            }
            skip_column_rule(cursor);
        }
        Ok(Some(clauses))
    }

    fn is_game_word(&self, cursor: &Cursor) -> bool {
        let is_hex = fire::sees_hex(cursor) && { *cursor }
            .digits()
            .is_some_and(|number| self.world.map.holds(Spot(number)));
        is_hex
            || self.suspect == Some(cursor.here())
            || moves::sees_shorthand(cursor)
            || self.own.sees_ship(cursor)
            || Weapon::read(&mut { *cursor }).is_some()
    }

    fn opens_order(&self, cursor: &Cursor) -> bool {
        cursor.sees(Self::VERBS) || self.own.sees_ship(cursor)
    }

    fn example(&self, clause: &Cursor) -> &'static str {
        match () {
            () if clause.finds(FIRE) || WEAPONS.iter().any(|row| clause.finds(row.words)) => {
                "Destroyer 2: fire 2 lasers at 0415"
            }
            () if clause.finds(DOCK) => "Fighter 2: dock with Carrier 1",
            () if clause.finds(LAUNCH) => "Carrier 1: launch all",
            () if clause.finds(REPAIR) => "Station: repair Cruiser 1",
            () => "Fighter 3: move 1 R 1 L",
        }
    }
}

impl<'a> Orders<'a> {
    pub fn new(world: &'a World, player: PlayerId) -> Self {
        Self {
            world,
            own: Directory::new(world, &|ship| ship.owner == player),
            enemies: Directory::new(world, &|ship| ship.owner != player),
            addressed: None,
            waiting: None,
            last_named: None,
            suspect: None,
            orders_read: 0,
            mentioned: 0,
            mentions: Vec::new(),
            dangling: Vec::new(),
        }
    }

    /// Call after the last line.
    pub fn finish(&mut self) {
        self.dangling.extend(self.waiting.take());
    }

    /// Keeps the addressed ships for a clause that starts here, if they reach that far.
    fn carry_over(&mut self, cursor: &Cursor) {
        let span = cursor.here();
        let Some(addressed) = self.addressed.as_mut().filter(|addressed| addressed.line != span.line) else {
            return;
        };
        let goes_on = addressed.heads_block || span.column > addressed.column || cursor.sees(PRONOUNS);
        let gap = u32::from(addressed.heads_block && self.waiting.is_some());
        if goes_on && span.line <= addressed.line + 1 + gap {
            (addressed.line, addressed.takes_notes) = (span.line, false);
            let ships = addressed.ships.clone();
            self.mention(span, ships);
        } else {
            self.addressed = None;
        }
    }

    fn address(&mut self, span: Span, ships: Vec<usize>, heads_block: bool) {
        self.dangling.extend(self.waiting.take());
        if self
            .mentions
            .last()
            .is_some_and(|last| (last.span.line, last.span.column) == (span.line, span.column))
        {
            self.mentions.pop();
        }
        let Span { line, column, .. } = span;
        self.addressed = (!ships.is_empty()).then(|| Addressed {
            ships: ships.clone(),
            line,
            column,
            heads_block,
            in_company: false,
            takes_notes: false,
        });
        self.last_named = ships.last().and_then(|ship| self.world.ships.get(*ship)).or(self.last_named);
        self.own.tick_off(&ships);
        self.mention(span, ships);
    }

    /// Far past the limit on orders, a mention no longer keeps its ships: that would take much memory.
    fn mention(&mut self, span: Span, ships: Vec<usize>) {
        self.mentioned += ships.len();
        let ships = if self.mentioned > 10 * MOST_ORDERS { Vec::new() } else { ships };
        self.mentions.push(Mention { span, ships });
    }

    /// `F2` is a move of the addressed ship, unless there is a Fighter 2 and something follows for it to do.
    fn sees_address(&self, cursor: &Cursor) -> bool {
        if self.addressed.is_none() || cursor.peek().and_then(moves::spell_word).is_none() {
            return true;
        }
        let mut after = *cursor;
        matches!(self.own.read_ship(&mut after), Ok(Some(_))) && !after.at_break()
    }

    /// "All your ships will burn" and "My destroyers are coming" are not for those ships, and must not void their turn.
    fn is_taunt(&self, cursor: &Cursor) -> bool {
        let mut after = *cursor;
        let Ok(Some(Group { wholesale, .. })) = self.own.read_group(&mut after) else { return false };
        if !wholesale && !cursor.sees("my|our") {
            return false;
        }
        if HULLS.iter().any(|row| cursor.until(&after).finds(row.words)) {
            let mut end = after;
            end.advance(LONGEST_TAUNT);
            let mut place = after.until(&end);
            place.skip_to(&|word| word.sees(FULL_STOPS) || sees_order(word));
            return !after.at_break() && (place.at_end() || place.sees(FULL_STOPS));
        }
        after.skip(",|-|will|shall|to|please");
        wholesale && !(after.at_end() || sees_order(&after))
    }

    /// Returns whether ships were named.
    fn read_address(&mut self, cursor: &mut Cursor) -> Result<bool, Problem> {
        let start = *cursor;
        let group =
            self.own.read_group(cursor).inspect_err(|_| self.address(start.here(), Vec::new(), false))?;
        let Some(Group { ships, .. }) = group else { return Ok(false) };
        let span = cursor.span_since(&start);
        let noted = self.own.skip_note(cursor, &ships);
        if !cursor.eat(":|=|->|'s") {
            cursor.eat("will|shall|is to");
            cursor.attempt(|cursor| (cursor.eat("to") && cursor.sees(Self::VERBS)).then_some(()));
        }
        skip_column_rule(cursor);
        let noted = noted.and(self.own.skip_note(cursor, &ships));
        self.address(span, ships, cursor.at_end());
        noted?;
        self.waiting = Some(span).filter(|_| cursor.at_break());
        Ok(true)
    }

    /// Words that start no order. If they look like a ship's name, what follows is not for the ship before them.
    fn read_stranger(&mut self, cursor: &Cursor) -> Result<(), Problem> {
        if cursor.sees(LEAD_INS) || cursor.sees(Self::VERBS) {
            return Ok(());
        }
        let problem = Problem::error("unknown-ship", cursor.here(), "You have no ship of this name.".into());
        let ends_so = |name: &&str| {
            name.rsplit_once(' ').is_some_and(|(_, last)| last.eq_ignore_ascii_case(cursor.typed()))
        };
        let problem = match self
            .own
            .names()
            .find(ends_so)
            .filter(|_| cursor.peek().is_some_and(|token| token.kind == Kind::Word))
        {
            None => cursor.offer(problem, &mut self.own.names().chain(HULLS.iter().map(|row| row.name))),
            name => problem.did_you_mean(name, cursor.language),
        };
        let mut after = *cursor;
        after.take(|token| (token.kind == Kind::Word).then_some(()));
        let numbered = !fire::sees_hex(&after) && after.digits().is_some();
        let told = after.sees(MOVE) || after.sees(FIRE) || after.sees(":");
        let mistyped =
            problem.replacement.is_some() && (numbered || told || problem.length > cursor.here().length);
        if mistyped || told {
            self.address(cursor.here(), Vec::new(), false);
        }
        self.suspect = Some(cursor.here()).filter(|_| mistyped && (numbered || told));
        if mistyped { Err(problem) } else { Ok(()) }
    }

    /// One clause and the ships that it is for. Unless they were `named` just now, a verb may be followed by them.
    fn read_clause(
        &mut self,
        cursor: &mut Cursor,
        named: bool,
    ) -> Result<Option<(Vec<usize>, Action)>, Problem> {
        let start = *cursor;
        let action = if let Some(idle) = cursor.choose(&IDLE) {
            self.read_object(cursor, named)?;
            if start.sees(FORBIDDING) && !cursor.at_break() && !skip_column_rule(cursor) {
                let problem = cursor.unexpected();
                *cursor = start;
                return Err(problem);
            }
            Action::Idle(idle)
        } else if cursor.eat(UNDOCK) {
            self.read_object(cursor, named)?;
            cursor.attempt(|cursor| cursor.eat("from").then(|| self.own.read_ship(cursor).ok()?)?);
            Action::Undock
        } else if cursor.eat(DOCK) {
            self.read_dock(cursor, named)?
        } else if cursor.eat(REPAIR) {
            self.read_repair(cursor, &start)?
        } else if cursor.eat(LAUNCH) && !sees_ordnance(cursor) {
            return self.read_launch(cursor, &start).map(|squads| Some((squads, Action::Launch)));
        } else if cursor.position() > start.position() || cursor.eat(FIRE) {
            cursor.eat(":");
            if !fire::sees_salvo(cursor) {
                self.read_object(cursor, named || self.addressed.is_some())?;
            }
            Action::Fire(fire::read_aim(cursor, &self.enemies)?)
        } else {
            let Some(action) = self.read_move_or_shot(cursor, named)? else { return Ok(None) };
            action
        };
        Ok(Some((self.subject(cursor, &start)?, action)))
    }

    fn read_move_or_shot(&mut self, cursor: &mut Cursor, named: bool) -> Result<Option<Action>, Problem> {
        let (start, verb) = (*cursor, cursor.eat(MOVE));
        if verb {
            let in_company = self.addressed.as_ref().is_some_and(|addressed| addressed.in_company);
            cursor.eat(if in_company { ":" } else { ":|it" });
            let is_move = self.addressed.is_some() && cursor.peek().and_then(moves::spell_word).is_some();
            self.read_object(cursor, named || is_move)?;
            if let Some(addressed) = self.addressed.as_ref().filter(|_| cursor.sees("from")) {
                self.own.skip_note(cursor, &addressed.ships)?;
            }
        }
        if verb || self.addressed.is_some() {
            let names_ship = |place: &Cursor| self.own.sees_ship(place) && self.sees_address(place);
            let legs = moves::read_legs(cursor, verb, &names_ship).inspect_err(|problem| {
                self.suspect = Some(start.here()).filter(|_| problem.code == "ambiguous-move");
            })?;
            if !legs.is_empty() && self.may_be_note(&start) {
                self.suspect = Some(start.here()).filter(|_| cursor.at_break());
                let message = "This could be a move or a note.".into();
                return Err(Problem::error("ambiguous-move", cursor.span_since(&start), message)
                    .suggest("Put \"move\" in front of a move, or // in front of a note.".into()));
            }
            if !legs.is_empty() {
                return Ok(Some(Action::Move(legs)));
            }
        }
        if verb {
            return Err(cursor.expected("a move, such as 1 R 1 L,"));
        }
        let aims = fire::sees_salvo(cursor) || (self.addressed.is_some() && fire::sees_hex_and_salvo(cursor));
        aims.then(|| fire::read_aim(cursor, &self.enemies).map(Action::Fire)).transpose()
    }

    /// Whether what reads as a move here could be something else: `missile at 1205 (1 left)`, `Right, that's all`.
    fn may_be_note(&self, start: &Cursor) -> bool {
        let follows_clause = self.addressed.as_ref().is_some_and(|addressed| addressed.takes_notes);
        moves::sees_verbless(start)
            && match start.previous().map_or("", |mark| &mark.text) {
                "(" | "[" | "." | "!" => true,
                "" => start.sees("right ,"),
                "|" | "/" => false,
                _ => follows_clause,
            }
    }

    /// The ships in `move Cruiser 1 …`.
    fn read_object(&mut self, cursor: &mut Cursor, named: bool) -> Result<(), Problem> {
        if !named {
            self.read_address(cursor)?;
        }
        Ok(())
    }

    /// The addressed ships, or the only one that the player has.
    fn subject(&mut self, cursor: &Cursor, start: &Cursor) -> Result<Vec<usize>, Problem> {
        self.waiting = None;
        if self.addressed.is_none() {
            self.assume(start, &|_| true);
        }
        let unaddressed = || {
            let suggestion = self.last_named.map(|ship| format!("Try \"{}:\" in front.", ship.name));
            let message = "This order names no ship.".into();
            Problem { suggestion, ..Problem::error("no-ship", cursor.span_since(start), message) }
        };
        self.addressed.as_ref().map(|addressed| addressed.ships.clone()).ok_or_else(unaddressed)
    }

    /// Addresses the ship of a kind, if the player has just one.
    fn assume(&mut self, start: &Cursor, kind: &dyn Fn(&Ship) -> bool) {
        let ships = self.own.all_that(kind);
        if ships.len() == 1 {
            self.address(start.here(), ships, false);
        }
    }

    fn read_dock(&mut self, cursor: &mut Cursor, named: bool) -> Result<Action, Problem> {
        let mut ahead = *cursor;
        if self.own.read_group(&mut ahead).is_ok() && (ahead.sees(WITH_HOST) || self.addressed.is_none()) {
            self.read_object(cursor, named)?;
        }
        let linked = cursor.eat(WITH_HOST);
        match self.own.read_ship(cursor)? {
            None if linked => {
                Err(cursor.expected_among("a battlestation or carrier of yours", self.own.names()))
            }
            host => Ok(Action::Dock(host)),
        }
    }

    fn read_repair(&mut self, cursor: &mut Cursor, start: &Cursor) -> Result<Action, Problem> {
        if self.addressed.is_none() {
            self.assume(start, &|ship| ship.hull == Hull::Battlestation);
        }
        if !self.own.sees_ship(cursor) {
            cursor.eat("1 hit|one hit|a hit");
            cursor.eat("on|to|of");
        }
        match self.own.read_ship(cursor)? {
            None if !cursor.eat("itself|self") && !cursor.at_break() => {
                Err(cursor.expected_among("a ship of yours", self.own.names()))
            }
            patient => Ok(Action::Repair(patient)),
        }
    }

    /// The squads in `launch all`, `Carrier 1 launch F2`, `Fighter 2 launch` or `launch fighters from Carrier 1`.
    fn read_launch(&mut self, cursor: &mut Cursor, start: &Cursor) -> Result<Vec<usize>, Problem> {
        let object = self.own.read_group(cursor)?;
        // After a squad's own `launch`, a number is its move.
        let by_host = self.addressed.as_ref().is_none_or(|it| !self.hosts(&it.ships).is_empty());
        if by_host && object.is_none() && { *cursor }.number().is_some() {
            return Err(cursor.expected("\"all\" or a squad's name"));
        }
        let from = match cursor.eat("from") {
            true => Some(
                self.own
                    .read_ship(cursor)?
                    .ok_or_else(|| cursor.expected("a carrier or battlestation of yours"))?,
            ),
            false => None,
        };
        let Group { ships: mut squads, wholesale } = match object {
            Some(group) => group,
            None if from.is_some() && self.addressed.is_none() => {
                Group { ships: self.own.all_that(&|_| true), wholesale: true }
            }
            None => match self.subject(cursor, start)? {
                hosts if self.hosts(&hosts).len() == hosts.len() => {
                    Group { ships: self.own.all_that(&|_| true), wholesale: true }
                }
                ships => Group { ships, wholesale: false },
            },
        };
        self.waiting = None;
        if wholesale {
            let addressed = self.addressed.as_ref().map_or(&[][..], |addressed| &addressed.ships);
            let hosts = self.hosts(if from.is_some() { from.as_slice() } else { addressed });
            let aboard =
                |host: &String| (hosts.is_empty() && from.is_none()) || hosts.contains(&host.as_str());
            squads.retain(|squad| {
                self.world.ships.get(*squad).and_then(|ship| ship.carried_by.as_ref()).is_some_and(aboard)
            });
        }
        if squads.is_empty() {
            let problem = Problem::error(
                "not-aboard",
                cursor.span_since(start),
                "No fighter squad is aboard to launch.".into(),
            );
            return Err(problem.suggest("Leave this order out.".into()));
        }
        if self.addressed.is_none() {
            self.address(start.here(), squads.clone(), false);
        }
        Ok(squads)
    }

    /// The names of those among `ships` that have bays.
    fn hosts(&self, ships: &[usize]) -> Vec<&'a str> {
        let ships = ships.iter().filter_map(|place| self.world.ships.get(*place));
        ships.filter(|ship| ship.hull.row().bays > 0).map(|ship| ship.name.as_str()).collect()
    }
}

/// Whether what comes before this can only be the ships that an order is for.
pub fn sees_verb(cursor: &Cursor) -> bool {
    let is_idle = { *cursor }.choose(&IDLE).is_some();
    is_idle || [":|=", MOVE, FIRE, LAUNCH, DOCK, UNDOCK, REPAIR].iter().any(|words| cursor.sees(words))
}

fn sees_order(cursor: &Cursor) -> bool {
    let moves = moves::read_legs(&mut { *cursor }, false, &|_| false).map_or(true, |legs| !legs.is_empty());
    moves || sees_verb(cursor) || cursor.sees(Orders::VERBS) || fire::sees_hex(cursor)
}

/// Steps over the bar between two columns of a table.
fn skip_column_rule(cursor: &mut Cursor) -> bool {
    cursor.take(|token| matches!(&*token.text, "|" | "/").then_some(())).is_some()
}

/// Whether what is launched here is a missile.
fn sees_ordnance(cursor: &Cursor) -> bool {
    let mut ahead = *cursor;
    ahead.skip("all|both|a|its|the");
    ahead.number();
    Weapon::read(&mut ahead).is_some()
}
