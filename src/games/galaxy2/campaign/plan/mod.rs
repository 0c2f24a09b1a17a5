//! Checking and carrying out one empire's orders. A turn does it on the whole game, with dice. Validation, offers and
//! the bots do it by the same code on that empire's view, without dice.

mod actor;
mod answers;
mod collection;
mod declarations;
mod expansion;
mod exploration;
mod forecast;
mod military;
mod preview;
mod recon;
mod sheet;
mod trade;
mod trial;

pub use actor::Actor;
pub use declarations::check_orbit;
pub use preview::{foresee, unused};
pub use recon::find;
pub use sheet::Sheet;
pub use trade::can_exchange;
pub use trial::Trial;
