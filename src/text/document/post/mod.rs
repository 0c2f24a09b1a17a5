//! A post for one forum or chat: plain text goes in, and messages that fit come out.

mod deadline;
mod destination;
mod dialect;
mod escape;
mod inline;
mod split;

pub(crate) use deadline::Deadline;
pub use destination::{Destination, DestinationInfo, list_destinations};

use super::{Block, Document};
use crate::prelude::*;
use crate::text::words::posts::PostPhrase;
use inline::Inline;
use split::{Piece, Run, room_beside_number};

/// Below this, a heading and a line might not fit in one message.
const LEAST_LIMIT: u32 = 500;
const BETWEEN_BLOCKS: &str = "\n\n";

pub(crate) struct Post {
    to: Destination,
    limit: usize,
    language: Language,
    inline: Inline,
    whole: Run,
    /// The section being written.
    section: Option<Run>,
    /// A subheading, which waits to be joined to the block under it.
    subheading: String,
}

impl Post {
    /// `players` has each one's name and colour.
    pub fn new(
        to: Destination,
        limit: Option<u32>,
        language: Language,
        players: Vec<(String, String)>,
    ) -> Result<Self> {
        let limit = limit.unwrap_or(to.info().limit);
        if limit < LEAST_LIMIT {
            fail!(OutOfRange, "A message must be allowed at least {LEAST_LIMIT} characters, not {limit}.");
        }
        let limit = limit as usize;
        Ok(Self {
            to,
            limit,
            language,
            inline: Inline::new(to, limit / 2, players),
            whole: Run { between: BETWEEN_BLOCKS, ..Run::default() },
            section: None,
            subheading: String::new(),
        })
    }

    pub fn title(&mut self, text: &str) {
        self.line(self.to.heading(1, &self.to.escape(text)).trim_end().into());
    }

    /// A section that stays empty is left out.
    pub fn section(&mut self, text: &str) {
        self.end_section();
        let heading = |text: &str| self.to.heading(2, &self.to.escape(text));
        let (open, reopen) = (heading(text), heading(&self.language.post(PostPhrase::Continued(text))));
        self.section = Some(Run { open, reopen, between: BETWEEN_BLOCKS, ..Run::default() });
    }

    pub fn end_section(&mut self) {
        let section = self.section.take().filter(|section| !section.pieces.is_empty());
        self.whole.pieces.extend(section.map(Piece::Run));
    }

    fn block(&mut self, mut run: Run) {
        if !run.pieces.is_empty() {
            run.open.insert_str(0, &core::mem::take(&mut self.subheading));
            self.section.as_mut().unwrap_or(&mut self.whole).pieces.push_back(Piece::Run(run));
        }
    }

    /// Outside any section, so that it has a whole message's room.
    fn line(&mut self, line: String) {
        self.end_section();
        self.whole.pieces.push_back(Piece::Line(line));
    }

    /// A paragraph whose lines keep their breaks.
    pub fn lines(&mut self, lines: &[String]) {
        self.block(self.to.paragraph(self.inline.each(lines, Inline::colored)));
    }

    pub fn paragraph(&mut self, text: String) {
        self.lines(&[text]);
    }

    pub fn strong(&mut self, text: String) {
        let lines = self.inline.each(&[text], |inline, text| self.to.bold(&inline.colored(text)));
        self.block(self.to.paragraph(lines));
    }

    /// What the GM wrote: its paragraphs and lines are kept, and its web and e-mail addresses are links.
    pub fn prose(&mut self, text: &str) {
        let lines: Vec<String> = text.lines().map(|line| line.trim().into()).collect();
        for paragraph in lines.split(String::is_empty) {
            self.block(self.to.paragraph(self.inline.each(paragraph, Inline::linked)));
        }
    }

    pub fn list(&mut self, items: &[String]) {
        self.block(self.to.list(self.inline.each(items, Inline::colored)));
    }

    pub fn has_tables(&self) -> bool {
        self.to.table(&[], &[]).is_some()
    }

    /// The first `labels` columns say whose row it is. Where there are no tables, or no room for one, a row is a
    /// line, which a phone can wrap.
    pub fn table(&mut self, head: &[String], rows: &[Vec<String>], labels: usize) {
        let head_cells: Vec<String> = head.iter().map(|cell| self.to.escape(cell)).collect();
        let cells = |row: &Vec<String>| row.iter().map(|cell| self.inline.colored(cell)).collect();
        let table = self.to.table(&head_cells, &rows.iter().map(cells).collect::<Vec<_>>());
        if let Some(table) = table.filter(|table| table.widest(self.to) <= self.limit / 2) {
            return self.block(table);
        }
        let line = |row: &Vec<String>| {
            let (label, figures) = row.split_at_checked(labels).unwrap_or((row, &[]));
            let figures =
                head.iter().skip(labels).zip(figures).filter(|(_, cell)| !["", "0"].contains(&cell.as_str()));
            let figures: Vec<String> = figures.map(|(name, cell)| format!("{name} {cell}")).collect();
            let colon = if figures.is_empty() { "" } else { ": " };
            format!("{}{colon}{}", label.join(" "), figures.join(", "))
        };
        let lines = self.inline.each(&rows.iter().map(line).collect::<Vec<_>>(), Inline::colored);
        self.block(self.to.paragraph(lines).kept_whole());
    }

    /// `summary` must be the engine's own words.
    pub fn fold(&mut self, title: &str, summary: &str, lines: &[String]) {
        let lines = self.inline.each(lines, |_, line| self.to.escape(line));
        self.block(self.to.fold(&self.inline.colored(title), summary, lines));
    }

    /// The lines must be the engine's own.
    pub fn drawing(&mut self, lines: Vec<String>) {
        self.block(self.to.drawing(lines));
    }

    pub fn deadline(&mut self, label: &str, deadline: Deadline) {
        let label = self.to.bold(&self.to.escape(label));
        self.line(format!("{label} {}", self.to.time(deadline, self.language)));
    }

    /// Adds the link if a message can hold it, without its label if need be, and says whether it did.
    pub fn link(&mut self, label: &str, address: &str) -> bool {
        let room = room_beside_number(self.limit, self.to);
        let bare = dialect::is_web_address(address).then(|| self.to.address(address));
        let mut forms = [self.to.link(&self.to.escape(label), address)].into_iter().chain(bare);
        forms.find(|line| self.to.length(line) <= room).map(|line| self.line(line)).is_some()
    }

    pub fn append(&mut self, document: Document) {
        for block in document.blocks {
            match block {
                Block::Heading(1 | 2, text) => self.section(&text),
                Block::Heading(level, text) => {
                    self.subheading = self.to.heading(level, &self.to.escape(&text))
                }
                Block::Paragraph(lines) => self.lines(&lines),
                Block::Strong(text) => self.strong(text),
                Block::List(items) => self.list(&items),
                Block::Table(rows) => {
                    rows.split_first().into_iter().for_each(|(head, rows)| self.table(head, rows, 1))
                }
            }
        }
    }

    pub fn messages(mut self) -> Result<Vec<String>> {
        self.end_section();
        self.whole.split(self.limit, self.to)
    }
}
