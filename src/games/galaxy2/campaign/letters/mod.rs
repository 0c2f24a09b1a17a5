//! Galaxy II with no referee. Each player keeps an [`EmpireFile`] and plays it by the campaign's own rules. What
//! touches another empire goes as a [`Letter`], and an [`Organiser`] gathers Friday's reports into a post.

mod affairs;
mod audit;
mod battles;
mod dealings;
mod file;
mod galaxy;
mod inbox;
mod letter;
mod orbits;
mod organiser;
mod outlook;
mod session;
mod soundness;
mod week;

pub use audit::{Flaw, GalaxyCheck, check_galaxy};
pub use file::EmpireFile;
pub use galaxy::Galaxy;
pub use inbox::{Arrival, Receipt};
pub use letter::Letter;
pub use organiser::{Organiser, Roll, Seat};
pub use outlook::{Awaited, Due, Outgoing, Outlook};

pub(super) use {letter::Report, outlook::Wait};
