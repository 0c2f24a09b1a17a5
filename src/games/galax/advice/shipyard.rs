//! How a fleet stands while it is being built, legal or not.

use crate::base::error::Refusal;
use crate::games::galax::campaign::fleet::{self, Berth, Design};
use crate::games::galax::campaign::map::Map;
use crate::games::galax::campaign::ready;
use crate::games::galax::campaign::world::Scenario;
use crate::games::galax::numbers::Numbers;
use crate::games::galax::tables::{HULLS, Sixths};
use crate::prelude::*;
use crate::turns::PlayerId;

/// Costs are text, such as "8⅚".
#[apply(output)]
pub struct FleetAdvice {
    /// Null in the training simulator, which counts ships.
    pub points: Option<u32>,
    pub spent: String,
    pub left: Option<String>,
    /// `spent` as a number.
    pub spent_sixths: i64,
    /// The fleet with every ship named, as a setup takes it.
    pub ships: Vec<Design>,
    /// Of each ship.
    pub costs: Vec<String>,
    /// Every fault, with a path such as `ships[1].weapons`. The fleet is legal if there is none.
    pub faults: Vec<Refusal>,
    /// A design for each hull to start from.
    pub standard: Vec<Design>,
}

pub fn advise(
    designs: Option<Vec<Design>>,
    scenario: Scenario,
    points: Option<u32>,
    map: Map,
    numbers: &Numbers,
) -> Result<FleetAdvice> {
    let points = fleet::allowance_under(scenario, points, numbers).at("points")?;
    let mut designs = designs.unwrap_or_else(|| ready::fleet_under(points, 0, numbers));
    fleet::check_size(designs.len()).at("ships")?;
    let (mut ships, owner) = (Vec::new(), PlayerId(0));
    fleet::commission_under(&mut ships, &designs, owner, Berth::of(owner, 1, map), numbers);
    designs.iter_mut().zip(&ships).for_each(|(design, ship)| design.name = Some(ship.name.clone()));
    let spent = fleet::cost_under(&ships, numbers);
    Ok(FleetAdvice {
        points,
        spent: spent.to_string(),
        left: points.map(|points| Sixths(Sixths::points(points).0 - spent.0).to_string()),
        spent_sixths: spent.0,
        ships: designs,
        costs: ships.iter().map(|ship| ship.cost_under(numbers).to_string()).collect(),
        faults: fleet::faults_under(&ships, points, map, numbers)
            .iter()
            .map(|fault| Refusal::clone(fault))
            .collect(),
        standard: HULLS.iter().map(|row| ready::standard_under(row.id, numbers)).collect(),
    })
}
