//! What a player sends back to an invitation, and whether it gets a seat.

use serde_json::{Map, Value};

use super::invitation::{Invitation, check_id};
use super::{FoundLink, find_links, stored};
use crate::base::data::to_value;
use crate::base::error::Refusal;
use crate::base::format::StoredType;
use crate::base::input;
use crate::prelude::*;
use crate::text::{check_name, fold};
use crate::turns::{Game, Roster};

/// A player's wish for a seat.
#[apply(record)]
#[non_exhaustive]
pub struct Entry {
    pub format: u32,
    pub r#type: StoredType,
    pub game: String,
    /// The `id` of the invitation that it answers.
    pub invitation: String,
    /// That invitation's title, so that an entry which goes astray can be told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// As `newGame` takes a player: `name`, `color`, and a start in the game's own keys.
    pub player: Map<String, Value>,
}

/// What stands in the way of an entry, or of a part of it.
#[apply(ids)]
#[non_exhaustive]
pub enum ClashKind {
    /// It is for other rules.
    Game,
    /// It answers another invitation.
    Invitation,
    /// Every seat is taken.
    Seats,
    /// Somebody has the name.
    Name,
    /// Somebody has the colour.
    Color,
    /// The game refuses a part of the start, such as a capitol, a home or a fleet.
    Start,
}

#[apply(output)]
#[non_exhaustive]
pub struct Clash {
    pub kind: ClashKind,
    /// The key of the entry's `player` that is at fault.
    pub key: Option<String>,
    /// Who has the same already.
    pub rival: Option<String>,
    /// Why the game refuses a start.
    pub refusal: Option<Refusal>,
}

#[apply(output)]
#[non_exhaustive]
pub struct Admission {
    /// The player to add to the setup, less a colour or a start that clashes. Null if the entry gets no seat.
    pub player: Option<Map<String, Value>>,
    pub clashes: Vec<Clash>,
    /// With a seat: the public view of the game if it started now, on a throwaway seed.
    pub view: Option<Value>,
}

/// A link in a text that is an entry, or that does not open.
#[apply(output)]
#[non_exhaustive]
pub struct FoundEntry {
    /// Where the link starts, from 1.
    pub line: u32,
    pub entry: Option<Entry>,
    pub refusal: Option<Refusal>,
}

impl Entry {
    /// Refuses what could not be shown. Only the invitation can tell whether the start is sound.
    pub(crate) fn read(value: &Value) -> Result<Self> {
        stored::expect(value, &[StoredType::Entry])?;
        let entry: Self = input::read(value)?;
        check_id(&entry.invitation).at("invitation")?;
        entry.title.as_deref().map_or(Ok(()), check_name).at("title")?;
        let player = Value::Object(entry.player.clone());
        let name: String = input::field(&player, "name").at("player")?;
        let color: Option<String> = input::field(&player, "color").at("player")?;
        Roster::default().add(&name, color.as_deref()).at("player")?;
        Ok(entry)
    }
}

/// Each entry in a message or a whole thread, once, and each link there that does not open.
pub fn find_entries(text: &str) -> Vec<FoundEntry> {
    let read = |FoundLink { line, value, refusal }| match value {
        None => Some(FoundEntry { line, entry: None, refusal }),
        Some(value) if stored::type_of(&value) != Ok(StoredType::Entry) => None,
        Some(value) => Some(match Entry::read(&value) {
            Ok(entry) => FoundEntry { line, entry: Some(entry), refusal: None },
            Err(error) => FoundEntry { line, entry: None, refusal: Some((*error).clone()) },
        }),
    };
    find_links(text).into_iter().filter_map(read).collect()
}

/// Tries to seat a player. One whose colour or start cannot be had gets a seat without it.
pub fn admit_entry<G: Game>(invitation: &Invitation, entry: &Entry) -> Result<Admission> {
    invitation.preview::<G>().at("invitation")?;
    if let Some(clash) = bar::<G>(invitation, entry) {
        return Ok(Admission { player: None, clashes: vec![clash], view: None });
    }
    let (mut player, mut clashes) = (entry.player.clone(), Vec::new());
    if let Some(clash) = shared(ClashKind::Color, "color", invitation, &player) {
        player.remove("color");
        clashes.push(clash);
    }
    loop {
        let mut joined = invitation.clone();
        joined.players.push(player.clone());
        let error = match joined.preview::<G>() {
            Ok(view) => return Ok(Admission { player: Some(player), clashes, view: Some(to_value(&view)) }),
            Err(error) => error,
        };
        let key = faulty_key(&error, invitation.players.len()).filter(|key| *key != "name");
        let Some(key) = key.filter(|key| player.contains_key(*key)) else {
            clashes.push(Clash { refusal: Some((*error).clone()), ..Clash::of(ClashKind::Seats) });
            return Ok(Admission { player: None, clashes, view: None });
        };
        let rival = shared(ClashKind::Start, key, invitation, &player).and_then(|clash| clash.rival);
        let refusal = Some((*error).clone());
        clashes.push(Clash { kind: ClashKind::Start, key: Some(key.into()), rival, refusal });
        player.remove(key);
    }
}

impl Clash {
    fn of(kind: ClashKind) -> Self {
        Self { kind, key: None, rival: None, refusal: None }
    }
}

/// What keeps the whole entry out.
fn bar<G: Game>(invitation: &Invitation, entry: &Entry) -> Option<Clash> {
    if entry.game != invitation.game {
        return Some(Clash::of(ClashKind::Game));
    }
    if entry.invitation != invitation.id {
        return Some(Clash::of(ClashKind::Invitation));
    }
    let is_full = invitation.players.len() as u32 >= invitation.capacity::<G>();
    shared(ClashKind::Name, "name", invitation, &entry.player)
        .or(is_full.then(|| Clash::of(ClashKind::Seats)))
}

/// The clash with a seated player who has the same text under `key`, whatever its case and accents.
fn shared(kind: ClashKind, key: &str, invitation: &Invitation, player: &Map<String, Value>) -> Option<Clash> {
    let folded = |player: &Map<String, Value>| player.get(key)?.as_str().map(|text| fold(text.trim()));
    let wanted = folded(player)?;
    let rival = invitation.players.iter().find(|seated| folded(seated).as_ref() == Some(&wanted))?;
    let rival = rival.get("name")?.as_str()?.into();
    Some(Clash { kind, key: Some(key.into()), rival: Some(rival), refusal: None })
}

/// `ships`, for an error at `players[seat].ships[0].hex`.
fn faulty_key(error: &Error, seat: usize) -> Option<&str> {
    error.path.strip_prefix(&format!("players[{seat}]."))?.split(['.', '[']).next()
}
