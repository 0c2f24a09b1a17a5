//! The code that ends each line in a thread. It has only letters, digits and spaces, which no forum takes for markup,
//! shortens as it does a link, or censors.

use super::first;
use crate::base::digest::Digest;
use crate::prelude::*;
use crate::turns::PlayerId;

const MARKER: &str = "tw1";
/// Forums break longer words apart, or let them stretch the page.
const GROUP_DIGITS: usize = 16;
const HEAD_BYTES: usize = 12;
const CHECKSUM_BYTES: usize = 4;
/// The most bytes of spaces, quote marks and tags between two digits.
const WIDEST_GAP: usize = 200;
const LONGEST_TAG: usize = 60;
const LONGEST_ENTITY: usize = 10;

/// Which game, turn and position a line is about. It only sorts lines: a seal binds the position's whole hash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub game: [u8; 3],
    /// Its lowest sixteen bits.
    pub turn: u16,
    pub position: [u8; 3],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Head {
    pub place: Place,
    pub author: PlayerId,
    pub kind: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code {
    pub head: Head,
    /// Absent if the code was cut short or changed.
    pub body: Option<Vec<u8>>,
}

pub fn write(Head { place, author, kind }: Head, body: &[u8]) -> String {
    let (turn, length) = (place.turn.to_be_bytes(), (body.len() as u16).to_be_bytes());
    let mut bytes = [&place.game[..], &turn, &place.position, &[author.0, kind], &length, body].concat();
    bytes.extend(checksum(&bytes));
    let groups: Vec<String> = bytes.chunks(GROUP_DIGITS / 2).map(hex::encode).collect();
    format!("{MARKER} {}", groups.join(" "))
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    first(&Digest::of("thread line", &[bytes]))
}

/// Every code in a text whose head can be read.
pub fn find_all(text: &str) -> impl Iterator<Item = Code> {
    let text = text.as_bytes();
    memchr::memchr2_iter(b't', b'T', text).filter_map(|at| read(Letters(text.get(at..)?)))
}

fn read(mut letters: Letters) -> Option<Code> {
    if !letters.by_ref().take(MARKER.len()).eq(MARKER.bytes()) {
        return None;
    }
    let head = letters.bytes(HEAD_BYTES)?;
    let [g0, g1, g2, t0, t1, p0, p1, p2, author, kind, l0, l1] = *head.first_chunk()?;
    let place = Place { game: [g0, g1, g2], turn: u16::from_be_bytes([t0, t1]), position: [p0, p1, p2] };
    let body = letters.bytes(u16::from_be_bytes([l0, l1]).into()).filter(|body| {
        letters.bytes(CHECKSUM_BYTES).is_some_and(|sum| sum == checksum(&[head.as_slice(), body].concat()))
    });
    Some(Code { head: Head { place, author: PlayerId(author), kind }, body })
}

/// The letters and digits of a text in lower case, without its tags and entities.
struct Letters<'a>(&'a [u8]);

impl Letters<'_> {
    fn bytes(&mut self, count: usize) -> Option<Vec<u8>> {
        let digits: Vec<u8> = self.by_ref().take(count * 2).take_while(u8::is_ascii_hexdigit).collect();
        hex::decode(digits).ok().filter(|bytes| bytes.len() == count)
    }
}

impl Iterator for Letters<'_> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let mut gap = 0;
        while gap <= WIDEST_GAP {
            let rest = self.0.get(gap..)?;
            let (byte, after) = rest.split_first()?;
            if byte.is_ascii_alphanumeric() {
                self.0 = after;
                return Some(byte.to_ascii_lowercase());
            }
            gap += markup_length(rest).unwrap_or(1);
        }
        None
    }
}

/// The bytes of the tag or the entity that `text` starts with, if it does.
fn markup_length(text: &[u8]) -> Option<usize> {
    let (end, longest) = match text.first()? {
        b'<' => (b'>', LONGEST_TAG),
        b'[' => (b']', LONGEST_TAG),
        b'&' => (b';', LONGEST_ENTITY),
        _ => return None,
    };
    let line = text.iter().take(longest).take_while(|byte| **byte != b'\n');
    line.enumerate().find_map(|(at, byte)| (*byte == end).then_some(at + 1))
}
