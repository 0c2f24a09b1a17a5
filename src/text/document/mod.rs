//! A report before it has a format: blocks of plain text. No block holds markup, so every format can escape
//! all of it, and users' text stays text.

mod markup;
#[cfg(feature = "turns")]
pub(crate) mod post;
#[cfg(feature = "turns")]
mod topic;
mod triggers;

pub use markup::Markup;
#[cfg(feature = "turns")]
pub use topic::Topic;

use crate::prelude::*;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Document {
    blocks: Vec<Block>,
    #[cfg(feature = "turns")]
    tags: Vec<topic::Tag>,
}

#[derive(Debug, Clone, PartialEq)]
enum Block {
    /// Level 1 is the title.
    Heading(u8, String),
    /// Lines that keep their breaks.
    Paragraph(Vec<String>),
    Strong(String),
    List(Vec<String>),
    /// The first row is the head.
    Table(Vec<Vec<String>>),
}

impl Document {
    pub fn title(&mut self, text: String) {
        self.blocks.push(Block::Heading(1, text));
    }

    pub fn section(&mut self, text: String) {
        self.blocks.push(Block::Heading(2, text));
    }

    pub fn subsection(&mut self, text: String) {
        self.blocks.push(Block::Heading(3, text));
    }

    pub fn paragraph(&mut self, text: String) {
        self.lines(vec![text]);
    }

    /// A paragraph whose lines keep their breaks.
    pub fn lines(&mut self, lines: Vec<String>) {
        if !lines.is_empty() {
            self.blocks.push(Block::Paragraph(lines));
        }
    }

    /// A paragraph in bold.
    pub fn strong(&mut self, text: String) {
        self.blocks.push(Block::Strong(text));
    }

    /// An item of the list that the document ends with, or of a new one.
    pub fn item(&mut self, text: String) {
        match self.blocks.last_mut() {
            Some(Block::List(items)) => items.push(text),
            _ => self.blocks.push(Block::List(vec![text])),
        }
    }

    pub fn table(&mut self, head: Vec<String>, mut rows: Vec<Vec<String>>) {
        rows.insert(0, head);
        self.blocks.push(Block::Table(rows));
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn append(&mut self, mut other: Self) {
        #[cfg(feature = "turns")]
        for mut tag in other.tags {
            tag.block += self.blocks.len();
            self.tags.push(tag);
        }
        self.blocks.append(&mut other.blocks);
    }

    pub fn render(&self, markup: Markup) -> String {
        let blocks: Vec<String> = self.blocks.iter().map(|block| markup.block(block)).collect();
        blocks.join("\n\n") + "\n"
    }
}
