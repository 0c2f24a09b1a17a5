//! A power transfer: `transfer shields to engines`, `divert power from weapons and shields`, `drop shields`.

use crate::games::galax::campaign::power::Power;
use crate::text::{Cursor, Sieve};

const TRANSFERS: &str = "transfer*|divert*|rerout*|redirect*|shunt*|power transfer";
/// These may be only a story, in a game without the rule.
const GIVES_UP: &str = "give up|gives up|giving up|sacrific*|drop|drops|dropping|lower|lowers|lowering|\
    power down|powers down|shut down|shuts down";
const SHIELDS: &str = "shields|shield|screens";
const WEAPONS: &str = "weapons|weapon|guns";
const ENGINES: &str = "engines|engine|drive|drives|thrusters|movement|speed|move point|move points|mp";

/// Steps over the whole phrase.
pub fn read_transfer(cursor: &mut Cursor, is_allowed: bool) -> Option<Power> {
    static OPENINGS: Sieve = Sieve::of(&[TRANSFERS, GIVES_UP, SHIELDS, WEAPONS, "power"]);
    OPENINGS.admits(cursor).then_some(())?;
    let is_sure = cursor.eat(TRANSFERS) || (cursor.eat(GIVES_UP) && is_allowed);
    cursor.skip("all|its|her|their|the|of|power|energy|from|:");
    let is_both = cursor.eat("both");
    let power = match cursor.attempt(read_system) {
        Some(first) => {
            let second = cursor.attempt(|it| it.eat("and|&|+").then(|| read_system(it))?);
            first.with(second.unwrap_or(first))
        }
        None => is_both.then_some(Power::BOTH)?,
    };
    let names_engines = cursor.attempt(|it| {
        it.eat("to|into|for|->").then_some(())?;
        it.skip("the|its|her|their|a|an|extra|more");
        it.eat(ENGINES).then_some(())
    });
    // Neither "divert weapons to shields" nor "drop both lasers".
    let is_whole = is_sure && !cursor.sees("to|into|at|on") && (!is_both || cursor.at_break());
    (names_engines.is_some() || is_whole).then_some(power)
}

fn read_system(cursor: &mut Cursor) -> Option<Power> {
    cursor.skip("all|its|her|their|the");
    let power = cursor.choose(&[(SHIELDS, Power::SHIELDS), (WEAPONS, Power::WEAPONS)])?;
    cursor.eat("power|energy");
    Some(power)
}
