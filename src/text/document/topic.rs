//! Which rule a line is about, so that a page can link to that rule without reading the line.

use super::{Block, Document, Markup};
use crate::base::data::id_of;
use crate::prelude::*;

/// The part of a game's rules that a line of a report or a briefing comes under. A later release may add topics.
#[apply(ids)]
#[non_exhaustive]
pub enum Topic {
    Aircraft,
    Attack,
    Ban,
    Battle,
    Blockade,
    Building,
    Capitol,
    Capture,
    Claim,
    Colonization,
    Docking,
    Exploration,
    Fire,
    Gift,
    Government,
    Growth,
    Income,
    Influence,
    Landing,
    ManySides,
    MissedDay,
    Movement,
    Orders,
    Production,
    Recon,
    Recruiting,
    Repair,
    Research,
    Retreat,
    Status,
    Trade,
    Victory,
}

/// The topic of a block, or of one item of a list.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Tag {
    pub block: usize,
    item: usize,
    topic: Topic,
}

impl Document {
    /// Gives the line that was written last its topic.
    pub(crate) fn tag(&mut self, topic: impl Into<Option<Topic>>) {
        let item = match self.blocks.last() {
            Some(Block::List(items)) => items.len().saturating_sub(1),
            _ => 0,
        };
        let block = self.blocks.len().saturating_sub(1);
        self.tags.extend(topic.into().map(|topic| Tag { block, item, topic }));
    }

    /// HTML in which each line that has a topic names it in `data-topic`.
    pub(crate) fn render_with_topics(&self) -> String {
        let blocks: Vec<String> =
            self.blocks.iter().enumerate().map(|(index, block)| self.tagged(index, block)).collect();
        blocks.join("\n\n") + "\n"
    }

    fn tagged(&self, index: usize, block: &Block) -> String {
        let with_topic = |item: usize, element: &str| match self
            .tags
            .iter()
            .find(|tag| (tag.block, tag.item) == (index, item))
        {
            Some(tag) => element.replacen('>', &format!(" data-topic=\"{}\">", id_of(&tag.topic)), 1),
            None => element.into(),
        };
        let Block::List(items) = block else { return with_topic(0, &Markup::Html.block(block)) };
        let line = |(item, text): (usize, &String)| {
            with_topic(item, &format!("<li>{}</li>\n", Markup::Html.escape(text)))
        };
        format!("<ul>\n{}</ul>", items.iter().enumerate().map(line).collect::<String>())
    }
}
