//! A post that a game words for itself, with a link.

use super::PostOptions;
use super::frame::{Frame, given};
use super::opening::rules;
use crate::prelude::*;
use crate::text::document::Document;
use crate::turns::{Game, State};

/// How the post speaks of its link.
#[derive(Clone, Copy)]
pub struct Notice {
    pub label: &'static str,
    /// Said where no message can hold the link.
    pub as_file: &'static str,
}

pub fn render_notice<G: Game>(
    view: &State<G>,
    title: &str,
    body: Document,
    notice: Notice,
    with_rules: bool,
    options: &PostOptions,
) -> Result<Vec<String>> {
    let mut frame = Frame::new(view, options)?;
    frame.begin(title);
    frame.ending().into_iter().for_each(|ending| frame.post.strong(ending));
    frame.post.append(body);
    frame.post.end_section();
    if given(&options.link).is_some_and(|link| !frame.post.link(notice.label, link)) {
        frame.post.paragraph(notice.as_file.into());
    }
    if with_rules {
        rules(&mut frame);
    }
    frame.messages()
}
