//! What the text so far means for the text to come.

use core::ops::Range;

use crate::prelude::*;
use crate::text::{Span, Token};

#[derive(Default)]
pub struct Place {
    /// The orders of the last sentence that had any, and whether nothing has come since.
    pub last_orders: Range<usize>,
    pub adjacent: bool,
    /// That sentence, folded.
    pub last_words: String,
    /// The orders before this one have all been taken back.
    pub standing_from: usize,
    /// The last line that took something back.
    pub retraction: Option<u32>,
    pub governor: Option<Governor>,
    pub in_signature: bool,
    /// Whether a chat's line with a name and an earlier day stands above.
    pub under_old_byline: bool,
    /// Whether a quotation stands below the last orders, so that "that" means the quotation.
    pub after_quote: bool,
}

/// A line such as "If Rome attacks:", and the block under it.
pub struct Governor {
    pub span: Span,
    /// Where the block's last line started; nothing while the block is still awaited.
    pub column: Option<u32>,
    pub after_empty_line: bool,
}

impl Place {
    /// Moves on to a line. An empty one ends a governed block, unless its list or its indent goes on below.
    pub fn follow(&mut self, is_empty: bool, first: Option<&Token>) {
        self.adjacent &= !is_empty;
        let Some(governor) = &mut self.governor else { return };
        governor.after_empty_line |= is_empty;
        let Some(column) = first.map(|first| first.span.column) else { return };
        let goes_on = governor.column.is_none_or(|last| last == column && column > governor.span.column);
        if governor.after_empty_line && !goes_on {
            self.governor = None;
        } else {
            (governor.column, governor.after_empty_line) = (Some(column), false);
        }
    }
}
