//! What every stored value starts with: its `format` and its `type`.

use crate::prelude::*;

/// The newest format, which is the one written.
pub const FORMAT: u32 = 1;

#[apply(ids)]
pub enum StoredType {
    Battle,
    Game,
    View,
    Report,
    Update,
    Seal,
    Campaign,
    Invitation,
    Entry,
    History,
    Rules,
    Galaxy,
    Organiser,
    Empire,
    Letter,
}
