//! Checking a written move against a ship's move points and the map.

use crate::base::hex::Direction;
use crate::games::galax::campaign::fault::Fault;
use crate::games::galax::campaign::helm::{Helm, Maneuver};
use crate::games::galax::campaign::order::Leg;
use crate::prelude::*;

/// The maneuvers of one clause. `helm` moves on only if all of them can be made.
pub(super) fn plot(helm: &mut Helm, legs: &[Leg]) -> Result<Vec<Maneuver>, Fault> {
    let (mut ahead, mut made) = (*helm, Vec::new());
    let mut legs = legs.iter().copied().peekable();
    while let Some(leg) = legs.next() {
        let repeat = |maneuver, count: u32| vec![maneuver; count.min(ahead.moves_left + 1) as usize];
        let run = match leg {
            Leg::Repeat(maneuver, count) => repeat(maneuver, count),
            Leg::Face(facing) => turns(ahead.facing, facing),
            Leg::EndsFacing(said) if said == ahead.facing => continue,
            Leg::EndsFacing(said) => return Err(Fault::WrongFacing { made, facing: ahead.facing, said }),
            Leg::EndsIn(said) if said != ahead.hex && ahead.has_moved() => {
                return Err(Fault::WrongHex { made, hex: ahead.hex, said });
            }
            Leg::To(hex) | Leg::EndsIn(hex) => {
                let facing = if let Some(Leg::Face(facing)) = legs.peek() { Some(*facing) } else { None };
                let ends_there =
                    |end: &Helm| end.hex == hex && facing.is_none_or(|facing| facing == end.facing);
                let course = ahead.courses().into_iter().find(|course| ends_there(&course.end));
                course.ok_or(Fault::Unreachable { helm: ahead, hex, facing })?.maneuvers
            }
        };
        for maneuver in run {
            ahead = ahead.after(maneuver).map_err(|balk| Fault::Balked { balk, helm: ahead })?;
            made.push(maneuver);
        }
    }
    *helm = ahead;
    Ok(made)
}

/// The shorter way round; for an about-turn, to the right.
fn turns(from: Direction, to: Direction) -> Vec<Maneuver> {
    let sides = Direction::ALL.len();
    let right = (to as usize + sides - from as usize) % sides;
    if 2 * right <= sides { vec![Maneuver::Right; right] } else { vec![Maneuver::Left; sides - right] }
}
