//! Taking planets, forces and rivals out of a clause.

use super::lexicon::{Sort, Thing};
use super::vocabulary::Word;
use super::{Piece, Slots, Term};
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::campaign::empire::Site;
use crate::games::galaxy2::campaign::order::Order;
use crate::games::galaxy2::campaign::words::{Need, Unread};
use crate::games::galaxy2::tables::Kind;
use crate::orders::forms::{Filled, Link, take, wrong_price};
use crate::prelude::*;
use crate::turns::PlayerId;

impl<'a> Slots<'a, '_> {
    fn things(&self, piece: &'a Piece) -> impl Iterator<Item = &'a Thing> + use<'a> {
        // A pronoun stands for nothing unless an order comes right before it.
        let is_void = self.earlier.is_empty() && matches!(piece.term, Term::It | Term::There);
        self.vocabulary.lexicon.things_of(piece).take(if is_void { 0 } else { usize::MAX })
    }

    pub(super) fn me(&self) -> PlayerId {
        self.vocabulary.lexicon.me
    }

    pub(super) fn sole(&self, sort: Sort) -> Option<String> {
        self.vocabulary.lexicon.sole(sort)
    }

    /// Whether a piece that `second` picks comes right after one of the words `first`.
    pub(super) fn follows(&self, first: &str, second: impl Fn(&Piece) -> bool) -> bool {
        let pieces = || self.pieces.iter().filter(|piece| piece.word() != Some(Word::Planet));
        pieces().zip(pieces().skip(1)).any(|(before, piece)| before.is(first) && second(piece))
    }

    pub(super) fn new_name(&mut self) -> Option<String> {
        self.take(|piece| (piece.word() == Some(Word::NewName)).then(|| piece.typed.clone()))
    }

    /// A piece that is only a name goes before one that is also a word.
    fn find(&self, wanted: &dyn Fn(&Thing, Link) -> bool) -> Option<(usize, Vec<&'a Thing>)> {
        let meanings = |piece: &'a Piece| self.things(piece).filter(move |thing| wanted(thing, piece.link));
        let fitting = self.pieces.iter().enumerate().filter(|(_, piece)| meanings(piece).next().is_some());
        let (index, piece) =
            fitting.min_by_key(|(_, piece)| (piece.is_slight(), piece.term != Term::Name))?;
        Some((index, meanings(piece).collect()))
    }

    /// One of the player's own planets or forces.
    pub(super) fn own(&mut self, wanted: impl Fn(Sort, Link) -> bool) -> Option<&'a Thing> {
        let (index, things) =
            self.find(&|thing, link| thing.owner == self.me() && wanted(thing.sort, link))?;
        self.pieces.remove(index);
        things.first().copied()
    }

    pub(super) fn planet(&mut self, wanted: impl Fn(Link) -> bool) -> Option<String> {
        self.own(|sort, link| sort.is_planet() && wanted(link)).map(|planet| planet.name.clone())
    }

    /// A list, as in "Axis, Traxon and Radris".
    pub(super) fn listed(&mut self, wanted: impl Fn(Sort) -> bool) -> Vec<String> {
        let me = self.me();
        let fits = |thing: &Thing| thing.owner == me && wanted(thing.sort);
        let Some((index, _)) = self.find(&|thing, _| fits(thing)) else { return Vec::new() };
        let (mut names, link) = (Vec::new(), self.pieces.get(index).map(|first| first.link));
        while let Some(piece) = self.pieces.get(index).filter(|piece| Some(piece.link) == link)
            && let Some(thing) = self.things(piece).find(|thing| fits(thing))
        {
            names.push(thing.name.clone());
            self.pieces.remove(index);
        }
        names.dedup();
        names
    }

    /// An empire of one planet need not name it.
    pub(super) fn planets(&mut self) -> Filled<Vec<String>> {
        let mut planets = self.listed(Sort::is_planet);
        if planets.is_empty() {
            planets.push(self.need(self.sole(Sort::Colony), Need::OwnPlanet)?);
        }
        Ok(planets)
    }

    /// By its name; or as "my fleet", in an empire that has one, or at a planet that has one.
    pub(super) fn force(&mut self, kind: Option<Kind>) -> Option<String> {
        let fits = |own: Kind| kind.is_none_or(|kind| kind == own);
        if let Some(named) = self.own(|sort, _| matches!(sort, Sort::Force(own) if fits(own))) {
            return Some(named.name.clone());
        }
        let lexicon = self.vocabulary.lexicon;
        let is_kind = |piece: &&Piece| matches!(piece.word(), Some(Word::Kind(own)) if fits(own));
        let at = self.pieces.iter().position(is_kind)?;
        let Some(Word::Kind(kind)) = self.pieces.remove(at).word() else { return None };
        self.sole(Sort::Force(kind)).or_else(|| {
            let is_station = |piece: &&Piece| piece.is_name() && matches!(piece.link, Link::On | Link::From);
            let place = at + self.pieces.iter().skip(at).take(2).position(is_station)?;
            let planet = self.things(self.pieces.get(place)?).next()?;
            let mut there =
                lexicon.stations.iter().filter(|it| it.1 == planet.name && lexicon.kind_of(&it.0) == kind);
            let (force, _) = there.next()?;
            if there.next().is_some() {
                return None;
            }
            self.pieces.remove(place);
            Some(force.clone())
        })
    }

    /// Where no force is named and the order can only be for one of the kind `implied`, the only such one.
    pub(super) fn forces(&mut self, implied: Option<Kind>) -> Filled<Vec<String>> {
        let mut forces = self.listed(Sort::is_force);
        if forces.is_empty() {
            let says_kind = self.pieces.iter().any(|piece| matches!(piece.word(), Some(Word::Kind(_))));
            let force =
                self.force(None).or_else(|| if says_kind { None } else { self.sole(Sort::Force(implied?)) });
            forces.push(self.need(force, Need::Force)?);
        }
        Ok(forces)
    }

    /// Takes the planet in "add 5 to Redcoats on Axis", if that is where they are.
    pub(super) fn skip_station(&mut self, forces: &[String]) {
        let lexicon = self.vocabulary.lexicon;
        let is_station =
            |planet: &str| lexicon.stations.iter().any(|it| it.1 == planet && forces.contains(&it.0));
        self.take(|piece| lexicon.things_of(piece).find(|it| piece.link == Link::On && is_station(&it.name)));
    }

    /// A rival is never the one who acts: "UK gives 5 energy" is no gift to it.
    fn is_rival(&self, thing: &Thing, link: Link) -> bool {
        thing.sort == Sort::Empire && thing.owner != self.me() && link != Link::Subject
    }

    pub(super) fn rival(&mut self) -> Filled<Option<PlayerId>> {
        let found = self.find(&|thing, link| self.is_rival(thing, link));
        Ok(self.only(found)?.map(|empire| empire.owner))
    }

    /// Takes whom a battle is against, which its planet tells already.
    pub(super) fn skip_enemy(&mut self) {
        let me = self.me();
        let is_enemy = |thing: &Thing, link| {
            thing.owner != me
                && !thing.sort.is_planet()
                && matches!(link, Link::Object | Link::To | Link::From)
        };
        while let Some((index, _)) = self.find(&is_enemy) {
            self.pieces.remove(index);
        }
    }

    /// Takes what was found, which must have one meaning.
    fn only(&mut self, found: Option<(usize, Vec<&'a Thing>)>) -> Filled<Option<&'a Thing>> {
        let Some((index, things)) = found else { return Ok(None) };
        let span = self.pieces.remove(index).span;
        if let [thing] = things.as_slice() {
            return Ok(Some(thing));
        }
        let full = |thing: &&Thing| match thing.sort {
            Sort::Empire => thing.name.clone(),
            _ => format!("{}'s {}", self.vocabulary.lexicon.empire_name(thing.owner), thing.name),
        };
        self.span = span;
        Err(self.ambiguous(&things.iter().map(full).collect::<Vec<_>>()))
    }

    /// A rival's planet or force, with its owner's name if that is given.
    pub(super) fn foreign(&mut self, wanted: fn(Sort) -> bool) -> Filled<Option<&'a Thing>> {
        let (me, lexicon) = (self.me(), self.vocabulary.lexicon);
        let is_empire = |piece: &&Piece| lexicon.things_of(piece).any(|it| it.sort == Sort::Empire);
        let is_foreign = |thing: &Thing| wanted(thing.sort) && thing.owner != me;
        // "Rome's Thain", or "the Rome fleet Armada".
        let is_owner = |(owner, next): (&&Piece, &&Piece)| {
            let is_apposed =
                owner.link != Link::Subject && matches!(next.word(), Some(Word::Kind(_) | Word::Planet));
            is_empire(owner) && (is_apposed || next.word() == Some(Word::Possessive))
        };
        let possessor = self.pieces.iter().zip(self.pieces.iter().skip(1)).position(is_owner);
        let mut owner = possessor.map(|at| self.pieces.remove(at));
        let Some((target, _)) = self.find(&|thing, _| is_foreign(thing)) else {
            self.pieces.extend(owner);
            return Ok(None);
        };
        if owner.is_none()
            && let Some((index, _)) = self.find(&|thing, link| self.is_rival(thing, link))
            && index != target
            && self.pieces.get(index).is_some_and(|it| it.is_name())
        {
            owner = Some(self.pieces.remove(index));
        }
        let owns = |owner, thing: &Thing| {
            lexicon.things_of(owner).any(|it| it.sort == Sort::Empire && it.owner == thing.owner)
        };
        let found = self.find(&|thing, _| is_foreign(thing) && owner.is_none_or(|owner| owns(owner, thing)));
        let span = self.span;
        self.only(found)?.map(Some).ok_or_else(|| Unread::NotInThatEmpire.at(span))
    }

    fn foreign_site(&mut self) -> Filled<Option<Site>> {
        Ok(self.foreign(Sort::is_planet)?.map(|planet| Site::new(planet.owner, &planet.name)))
    }

    fn own_site(&mut self) -> Option<Site> {
        self.planet(|_| true).map(|planet| Site { owner: self.me(), planet })
    }

    /// The planet of an attack. It is a rival's if one has the name, unless "my" or the enemy fleet says otherwise.
    pub(super) fn target(&mut self, relieves: bool) -> Filled<Option<Site>> {
        let lexicon = self.vocabulary.lexicon;
        let names = |owner, name: &str| self.find(&|it, _| it.owner == owner && it.name == name).is_some();
        let seen = lexicon.in_sight.iter().find(|it| names(it.owner, &it.fleet)).map(|it| &it.site);
        if self.find(&|thing, _| thing.sort.is_planet()).is_none() {
            let blockades = lexicon.in_sight.iter().filter(|it| it.blockading && it.site.owner == lexicon.me);
            let mut sites = blockades.map(|it| &it.site);
            let blockaded = sites.next().filter(|first| relieves && sites.all(|site| site == *first));
            let site = seen.or(blockaded).cloned();
            let names_enemy = self.find(&|it, link| it.owner != lexicon.me && link == Link::Object).is_some();
            self.require(site.is_some() || !(relieves || names_enemy), Need::Planet)?;
            return Ok(site);
        }
        let is_own = relieves
            || self.follows("my|our", |piece| lexicon.own_sort(piece).is_some_and(Sort::is_planet))
            || (seen.is_some_and(|site| site.owner == lexicon.me && names(site.owner, &site.planet))
                && !self.clause.has_term(Term::Word(Word::Possessive)));
        let foreign = if is_own { None } else { self.foreign_site()? };
        Ok(foreign.or_else(|| self.own_site()))
    }

    /// The player's own planet, unless a rival's is named with its owner or there is no own of the name.
    pub(super) fn any_site(&mut self) -> Filled<Option<Site>> {
        let own = if self.clause.has_term(Term::Word(Word::Possessive)) { None } else { self.own_site() };
        if own.is_some() { Ok(own) } else { Ok(self.foreign_site()?.or_else(|| self.own_site())) }
    }

    pub(super) fn plan(&mut self) -> Vec<Column> {
        // "With all 10 battalions".
        self.take(|piece| (piece.term == Term::All && piece.link == Link::With).then_some(()));
        core::iter::from_fn(|| take!(self, Word::Column(column) => column)).collect()
    }

    /// "Axis Guard: 10 battalions" and "Axis: lab" may only tell what is there.
    pub(super) fn says_more(&self) -> bool {
        self.verb.is_some() || self.clause.has_plus || self.says("more|new|another|extra|additional|to")
    }

    /// A price after a list may be that of the whole list, and is not checked.
    pub(super) fn check_price(&mut self, price: u64) {
        let is_sequel = self.clause.any(|piece| piece.is_lent);
        if let Some(shown) =
            self.clause.shown_price.filter(|(shown, _)| u64::from(*shown) != price && !is_sequel)
        {
            self.warn(wrong_price(shown, price, self.language));
        }
    }

    pub(super) fn warn_if_verbless(&mut self) {
        if !self.says_more() {
            self.warn(Unread::VerblessOrder.at(self.span));
        }
    }
}

pub(super) fn each(names: Vec<String>, order: impl Fn(String) -> Order) -> super::Orders {
    Ok(names.into_iter().map(order).collect())
}
