//! What a player can post in a turn, as lines of text and back.

use alloc::collections::{BTreeMap, BTreeSet};

use super::code::{self, Code, Head, Place};
use super::{Bits, Table, first};
use crate::base::digest::Digest;
use crate::base::limits;
use crate::links::fragment::inflate;
use crate::prelude::*;
use crate::text::words::posts::PostPhrase;
use crate::turns::{Game, PlayerId};

const SEAL: u8 = 1;
const OPENING: u8 = 2;
const SKIP: u8 = 3;
const REMOVE: u8 = 4;
const LEAVE: u8 = 5;

/// With its label, a part of so many bytes fits a message on Discord.
const PART_BYTES: usize = 800;
/// Stands in an opening for a player whose seal it was made without.
const NO_SEAL: Bits = [0; 16];
/// How far ahead a turn's number can be and still be later, as codes hold only its lowest bits.
const LATER: core::ops::Range<u16> = 1..0x8000;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Post {
    Seal {
        hash: Bits,
        replaces: Vec<Bits>,
    },
    Opening(Opening),
    /// A vote to play this turn without that player.
    Skip(PlayerId),
    /// A vote to put that player out of the game.
    Remove(PlayerId),
    Leave,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Opening {
    pub salt: Bits,
    /// The seal of each seat, as it stood when this was made.
    pub after: Vec<Option<Bits>>,
    pub orders: String,
}

/// What a text holds of one turn. Being made of sets, it knows no order and no repeats.
#[derive(Default)]
pub struct Thread {
    pub posts: BTreeSet<(PlayerId, Post)>,
    /// Those with a line that cannot be read, and no whole one of its kind.
    pub damaged: BTreeSet<PlayerId>,
    /// Those with lines for this turn that were all made from another position.
    pub elsewhere: BTreeSet<PlayerId>,
    pub has_later_turns: bool,
    /// The whole codes of this turn and of later ones.
    pub kept: String,
}

impl<G: Game> Table<G> {
    fn place(&self) -> Place {
        let game = first(&Digest::of("thread game", &[G::ID.as_bytes(), self.view.id.as_bytes()]));
        Place { game, turn: self.view.turn as u16, position: first(&self.position) }
    }

    /// One line, but for a long opening.
    pub(super) fn write(&self, author: PlayerId, post: &Post) -> Vec<String> {
        let line = |kind, body: &[u8], deed| {
            let (language, who) = (self.view.language, self.plain_name(author));
            let (game, id, turn) = (G::about(language).name, self.view.id.as_str(), self.view.turn);
            let label = language.post(PostPhrase::ThreadLine { game, id, turn, who: &who });
            let code = code::write(Head { place: self.place(), author, kind }, body);
            format!("{label} {}. {code}", language.post(deed))
        };
        match post {
            Post::Seal { hash, replaces } => {
                let deed = if replaces.is_empty() { PostPhrase::Seals } else { PostPhrase::SealsAgain };
                vec![line(SEAL, &[hash, replaces.as_flattened()].concat(), deed)]
            }
            Post::Opening(opening) => {
                let bytes = opening.to_bytes();
                let (name, of) = (name_of(&bytes), bytes.len().div_ceil(PART_BYTES) as u8);
                let part = |(part, chunk): (u8, &[u8])| {
                    line(OPENING, &[&name[..], &[part, of], chunk].concat(), PostPhrase::Opens { part, of })
                };
                (1..=of).zip(bytes.chunks(PART_BYTES)).map(part).collect()
            }
            Post::Skip(absent) => {
                vec![line(SKIP, &[absent.0], PostPhrase::VotesToSkip(&self.plain_name(*absent)))]
            }
            Post::Remove(absent) => {
                vec![line(REMOVE, &[absent.0], PostPhrase::VotesToRemove(&self.plain_name(*absent)))]
            }
            Post::Leave => vec![line(LEAVE, &[], PostPhrase::Leaves)],
        }
    }

    /// A line goes to any forum as it is, so a name keeps only its letters and digits.
    fn plain_name(&self, player: PlayerId) -> String {
        let words = self.view.players.name(player).split(|c: char| !c.is_alphanumeric());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        if name.is_empty() { format!("{}", player.index() + 1) } else { name }
    }

    pub(super) fn read(&self, text: &str) -> Thread {
        let here = self.place();
        let is_ahead = |Head { place, .. }: &Head| LATER.contains(&place.turn.wrapping_sub(here.turn));
        let is_wanted = |Code { head, .. }: &Code| {
            head.place.game == here.game && (head.place.turn == here.turn || is_ahead(head))
        };
        let codes: BTreeSet<Code> = code::find_all(text).filter(is_wanted).collect();
        let whole = || codes.iter().filter_map(|code| Some((code.head, code.body.as_deref()?)));
        let mut thread = Thread {
            has_later_turns: whole().any(|(head, _)| is_ahead(&head)),
            kept: whole().map(|(head, body)| code::write(head, body) + "\n").collect(),
            ..Thread::default()
        };
        for author in self.view.players.playing() {
            let own = || codes.iter().filter(|code| code.head.author == author && !is_ahead(&code.head));
            let kinds: BTreeSet<u8> =
                own().filter(|code| code.head.place == here).map(|it| it.head.kind).collect();
            if kinds.is_empty() && own().any(|code| code.body.is_some()) {
                thread.elsewhere.insert(author);
            }
            for kind in kinds {
                let head = Head { place: here, author, kind };
                let bodies = own().filter(|code| code.head == head).filter_map(|code| code.body.as_deref());
                let posts = self.posts_of(kind, bodies);
                thread.damaged.extend(posts.is_empty().then_some(author));
                thread.posts.extend(posts.into_iter().map(|post| (author, post)));
            }
        }
        thread
    }

    fn posts_of<'a>(&self, kind: u8, bodies: impl Iterator<Item = &'a [u8]>) -> Vec<Post> {
        if kind == OPENING {
            let read = |bytes: Vec<u8>| Opening::from_bytes(&bytes, self.view.players.count());
            return joined(bodies).filter_map(read).map(Post::Opening).collect();
        }
        let read = |body: &[u8]| match (kind, body, body.as_chunks()) {
            (SEAL, _, ([hash, replaces @ ..], [])) => {
                Some(Post::Seal { hash: *hash, replaces: replaces.into() })
            }
            (SKIP, [absent], _) => Some(Post::Skip(PlayerId(*absent))),
            (REMOVE, [absent], _) => Some(Post::Remove(PlayerId(*absent))),
            (LEAVE, [], _) => Some(Post::Leave),
            _ => None,
        };
        bodies.filter_map(read).collect()
    }
}

/// What the parts of one opening have in common.
fn name_of(opening: &[u8]) -> [u8; 4] {
    first(&Digest::of("opening", &[opening]))
}

/// The openings of which every part is there.
fn joined<'a>(parts: impl Iterator<Item = &'a [u8]>) -> impl Iterator<Item = Vec<u8>> {
    let mut by_name: BTreeMap<[u8; 4], BTreeMap<u8, &[u8]>> = BTreeMap::new();
    for (&[a, b, c, d, part, _of], chunk) in parts.filter_map(<[u8]>::split_first_chunk) {
        by_name.entry([a, b, c, d]).or_default().insert(part, chunk);
    }
    by_name.into_iter().filter_map(|(name, chunks)| {
        let bytes: Vec<u8> = chunks.into_values().flatten().copied().collect();
        (name_of(&bytes) == name).then_some(bytes)
    })
}

impl Opening {
    fn to_bytes(&self) -> Vec<u8> {
        let seals: Vec<Bits> = self.after.iter().map(|seal| seal.unwrap_or(NO_SEAL)).collect();
        let orders = miniz_oxide::deflate::compress_to_vec(self.orders.as_bytes(), 9);
        [&self.salt, seals.as_flattened(), &orders].concat()
    }

    fn from_bytes(bytes: &[u8], seats: usize) -> Option<Self> {
        let (salt, rest) = bytes.split_first_chunk()?;
        let (seals, orders) = rest.split_at_checked(seats * size_of::<Bits>())?;
        let after = seals.as_chunks().0.iter().map(|seal| (*seal != NO_SEAL).then_some(*seal)).collect();
        let orders = String::from_utf8(inflate(orders, limits::ORDER_BYTES + 1).ok()?).ok()?;
        Some(Self { salt: *salt, after, orders })
    }
}
