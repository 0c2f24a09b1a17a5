//! Taking letters in. Each writer's pages take effect once, in their order, and not before their time.

use super::file::Act;
use super::letter::{Body, Page, Timing};
use super::session::Session;
use super::{EmpireFile, Letter};
use crate::games::galaxy2::campaign::event::{Event, Tiding};
use crate::games::galaxy2::campaign::mail::Part;
use crate::games::galaxy2::campaign::words::Wording;
use crate::games::galaxy2::campaign::world::Attack;
use crate::prelude::*;
use crate::text::words::capitalized;
use crate::text::{excerpt, same_name};
use crate::turns::PlayerId;

#[apply(ids)]
#[non_exhaustive]
pub enum Arrival {
    /// It has taken effect.
    Taken,
    /// It was taken in before, and changes nothing.
    Twice,
    /// It is kept, and takes effect after an earlier letter or on its day.
    Held,
    /// It is kept and changes nothing: its week is published, or its writer or its reader has left the game.
    Late,
}

#[apply(output)]
#[non_exhaustive]
pub struct Receipt {
    pub arrival: Arrival,
    /// What became of it, and what it brought.
    pub says: Vec<String>,
}

impl EmpireFile {
    /// Takes in another empire's letter, or the organiser's post.
    pub fn take_letter(&self, letter: &Letter) -> Result<(Self, Receipt)> {
        self.check()?;
        let (from, wording) =
            (self.galaxy.writer_of(letter)?, Wording::new(&self.now.state, Some(self.me())));
        let Some(letter) = self.new_in(letter)? else {
            return Ok((
                self.clone(),
                Receipt { arrival: Arrival::Twice, says: vec![wording.taken_before(from)] },
            ));
        };
        let is_late = from.filter(|from| self.is_out() || self.now.state.players.is_out(*from));
        let file = self.after(Act::Took(Box::new(letter)))?;
        let events = file.now.events.get(self.now.events.len()..).unwrap_or_default();
        let mut says: Vec<String> = events.iter().filter_map(|event| wording.in_short(event)).collect();
        let held = file.waits().into_iter().filter(|(writer, wait)| *writer == from && wait.holds_a_letter());
        let held: Vec<String> = held.map(|(writer, wait)| wording.wait(writer, &wait)).collect();
        let arrival = match is_late {
            Some(_) => Arrival::Late,
            None if held.is_empty() => Arrival::Taken,
            None => Arrival::Held,
        };
        says.extend((file.is_homeless() && !self.is_homeless()).then(|| Wording::HOMELESS.into()));
        says.extend(is_late.map(|from| wording.too_late(from, self.is_out())).into_iter().chain(held));
        let says = says.iter().map(|sentence| capitalized(sentence)).collect();
        Ok((file, Receipt { arrival, says }))
    }

    /// The letter without what the file has already. Refuses one that contradicts that.
    fn new_in(&self, letter: &Letter) -> Result<Option<Letter>> {
        self.check_address(letter)?;
        let earlier = self.letters_taken().filter(|earlier| earlier.from == letter.from);
        let (writer, mut new) = (letter.from.as_deref().unwrap_or("The organiser"), letter.clone());
        for earlier in earlier {
            match (&earlier.body, &mut new.body) {
                (Body::Post(old), Body::Post(post)) if old == post => return Ok(None),
                (Body::Post(old), Body::Post(post)) if old.day == post.day => {
                    fail!(
                        ConflictingLetters,
                        "You have taken in another post of day {}. Ask the organiser which holds.",
                        post.day
                    );
                }
                (Body::Pages(old), Body::Pages(pages)) => {
                    pages.retain(|page| !old.contains(page));
                    if let Some(page) =
                        pages.iter().find(|page| old.iter().any(|old| old.number == page.number))
                    {
                        fail!(
                            ConflictingLetters,
                            "You have another page {} from {writer}. They have played on from an older copy of their file, or somebody wrote in their name. Ask them to go back to the copy that wrote the first; if that is lost, the organiser can strike them out.",
                            page.number
                        );
                    }
                }
                _ => {}
            }
        }
        Ok(Some(new).filter(|new| new.body != Body::Pages(Vec::new())))
    }

    fn check_address(&self, letter: &Letter) -> Result<()> {
        match (&letter.body, &letter.to) {
            (Body::Report(_), _) => {
                fail!(Misdirected, "This is a report for the organiser, not a letter to {}.", self.player)
            }
            (_, Some(to)) if !same_name(to, &self.player) => {
                fail!(Misdirected, "This letter is for {}, not for {}.", excerpt(to), self.player)
            }
            _ if letter.from.as_ref().is_some_and(|from| same_name(from, &self.player)) => {
                fail!(Misdirected, "This is a letter from {} itself.", self.player)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn letters_taken(&self) -> impl Iterator<Item = &Letter> {
        self.entries
            .iter()
            .filter_map(|entry| if let Act::Took(letter) = &entry.act { Some(&**letter) } else { None })
    }

    /// Puts a new letter with those that have yet to take effect.
    pub(super) fn hold(&mut self, letter: &Letter) -> Result<()> {
        self.check_address(letter)?;
        match (&letter.body, self.galaxy.writer_of(letter)?) {
            (Body::Post(post), _) => self.hold_post(post),
            (Body::Pages(pages), Some(from)) => pages.iter().try_for_each(|page| self.hold_page(from, page)),
            _ => Ok(()),
        }
    }

    fn hold_page(&mut self, from: PlayerId, page: &Page) -> Result<()> {
        let Some(peer) = self.now.peers.get_mut(from.index()) else { return Ok(()) };
        if page.heard as usize > peer.sent.len() {
            fail!(
                ConflictingLetters,
                "This answers a letter that this file has not written. There is a newer copy of your empire in another browser or file: open that, and take the letter in there."
            );
        }
        if page.number <= peer.taken
            || self.now.held.iter().any(|(writer, held)| *writer == from && held.number == page.number)
        {
            fail!(ConflictingLetters, "This letter has page {} twice.", page.number);
        }
        peer.confirmed = peer.confirmed.max(page.heard);
        self.now.held.push((from, page.clone()));
        Ok(())
    }

    /// Lets all take effect that can. `declaring` is the moment between the day's orders and its own declarations.
    pub(super) fn open_held(&mut self, declaring: bool) {
        loop {
            let is_due =
                |(from, page): &(PlayerId, Page)| self.is_next(*from, page) && self.has_come(page, declaring);
            if let Some(index) = self.now.held.iter().position(is_due) {
                let (from, page) = self.now.held.remove(index);
                self.open_page(from, &page);
            } else if declaring || !self.open_post() {
                return;
            }
        }
    }

    pub(super) fn is_next(&self, from: PlayerId, page: &Page) -> bool {
        self.now.peer(from).is_some_and(|peer| peer.taken.saturating_add(1) == page.number)
    }

    fn has_come(&self, page: &Page, declaring: bool) -> bool {
        let coming = self.now.coming_day();
        let has_come = match page.timing {
            Timing::AtOnce => true,
            Timing::Orders => page.day <= coming,
            Timing::Declarations => page.day < coming || (declaring && page.day == coming),
        };
        self.is_out() || (has_come && !self.now.posts.is_empty())
    }

    /// A page that breaks a rule is void as a whole.
    fn open_page(&mut self, from: PlayerId, page: &Page) {
        if page.day > self.now.state.turn {
            self.pass_evening();
        }
        self.now.peers.get_mut(from.index()).into_iter().for_each(|peer| peer.taken = page.number);
        if self.is_out() {
            return;
        }
        let before = self.now.clone();
        let read = self.step(Timing::AtOnce, |session| session.read(from, page)).and_then(|()| {
            self.now.state.check()?;
            self.now.state.world.attacks.iter().try_for_each(Attack::check_posted)
        });
        if let Err(error) = read {
            self.now = before;
            let void = Tiding::Void { from, number: page.number, why: error.message.clone() };
            self.now.events.push(Event::ByLetter(void));
        }
    }
}

impl Session<'_, '_> {
    fn read(&mut self, from: PlayerId, page: &Page) -> Result<()> {
        let has_crossed =
            self.peers.get(from.index()).is_some_and(|peer| peer.sent.len() as u32 > page.heard);
        for part in &page.parts {
            part.check(&self.day.state.players)?;
            match part.clone() {
                Part::Gift(parcel) if !self.is_playing(from) => self.inherit(from, parcel),
                Part::Returned(parcel) => self.take_back(from, parcel),
                Part::Farewell { resigns } => self.see_off(from, page.heard, resigns),
                _ if !self.is_playing(from) => {}

                Part::Gift(parcel) => self.take_gift(from, parcel),
                Part::Offer { gives, wants } => self.note_offer(from, page.day, gives, wants),
                Part::OffersCancelled => self.cancel_offers(from),
                Part::Accepted { parcel, wants } => self.complete_exchange(from, parcel, &wants),
                Part::Delivered(parcel) => self.close_exchange(from, Some(parcel))?,
                Part::NotDelivered => self.close_exchange(from, None)?,
                Part::LoanEnded(mark) => self.end_loan(from, &mark),
                Part::Spy(subject) => self.answer_spy(from, subject),
                Part::Intel(found) => self.file_intel(from, page.day, found)?,

                Part::Attack { attack, seal, in_strength } => self.face(from, attack, seal, in_strength)?,
                Part::Noted { seal, defender } => self.place(&seal, defender),
                Part::Defence { seal, defence } => self.take_defence(from, seal, defence)?,
                Part::Opening { salt, plan, assault } => {
                    self.take_opening(from, &salt, &plan, assault, has_crossed)?
                }
                Part::Settled { seal, how } => self.take_settlement(&seal, how),
                Part::Ceded { seal, was, planet, fleets } => {
                    self.take_planet(from, &seal, was, planet, fleets)
                }

                Part::Blockade { planet, fleet, squadrons } => {
                    self.rule_on_blockade(from, planet, fleet, squadrons)
                }
                Part::Lifted { planet, fleet, began } => {
                    self.stand_off(from, &planet, fleet, began, has_crossed)
                }
                Part::Present { planet, fleets } => self.note_visitors(from, planet, &fleets),
                Part::Orbit { planet, fleets } => self.note_orbit(from, &planet, fleets),
                Part::NoPlanet { planet, starved_by } => self.leave_planet(from, &planet, starved_by),
                Part::Passed { was, planet } => self.follow_planet(from, &was, &planet),
            }
        }
        Ok(())
    }
}
