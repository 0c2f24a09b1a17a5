//! Taking an order's parts out of a clause, in whatever order they were written. Every piece must be taken.

use super::lexicon::{Lexicon, Sort, Thing};
use super::scan::{Clause, Piece};
use super::vocabulary::{Link, Word};
use crate::games::galaxy2::battle::Column;
use crate::games::galaxy2::campaign::empire::Site;
use crate::games::galaxy2::campaign::tables::Resource;
use crate::games::galaxy2::tables::Kind;
use crate::prelude::*;
use crate::text::{Problem, Span, excerpt};
use crate::turns::PlayerId;

pub type Filled<T> = Result<T, Problem>;

pub struct Slots<'a> {
    pub lexicon: &'a Lexicon,
    /// Those not yet taken.
    pub pieces: Vec<&'a Piece>,
    plan: &'a [Column],
    /// The planet that the line's earlier order named or colonized.
    antecedent: Option<&'a String>,
    span: Span,
}

/// Takes the word that matches the pattern, and gives the value after `=>`.
macro_rules! take {
    ($slots:expr, $pattern:pat => $value:expr) => {
        match $slots.word(&|word| {
            #[allow(unused_variables, reason = "only the value uses them")]
            let found = matches!(word, $pattern);
            found
        }) {
            Some($pattern) => Some($value),
            _ => None,
        }
    };
}
pub(super) use take;

impl<'a> Slots<'a> {
    pub fn new(lexicon: &'a Lexicon, clause: &'a Clause, antecedent: Option<&'a String>, span: Span) -> Self {
        // The verb can come twice, as in "Research: research tanks".
        let verb = clause.verb();
        let is_part = |(index, piece): &(usize, &Piece)| {
            verb.is_none_or(|(at, verb)| {
                *index != at && (piece.is_name() || piece.word != Some(Word::Verb(verb)))
            })
        };
        let pieces = clause.pieces.iter().enumerate().filter(is_part);
        Self {
            lexicon,
            pieces: pieces.map(|(_, piece)| piece).collect(),
            plan: &clause.plan,
            antecedent,
            span,
        }
    }

    /// Refuses what is left, unless it adds nothing.
    pub fn finish(self) -> Filled<()> {
        let is_signature = |piece: &Piece| {
            piece.things(self.lexicon).any(|it| it.sort == Sort::Empire && it.owner == self.lexicon.me)
        };
        if let Some(piece) = self.pieces.iter().find(|piece| !piece.is_slight() && !is_signature(piece)) {
            let message = format!("\"{}\" has no place in this order.", excerpt(&piece.typed));
            return Err(Problem::error("unreadable", piece.span, message));
        }
        if self.plan.is_empty() {
            Ok(())
        } else {
            Err(self.fault("unreadable", "This order takes no battle plan."))
        }
    }

    pub fn fault(&self, code: &str, message: &str) -> Problem {
        Problem::error(code, self.span, message.into())
    }

    pub fn need<T>(&self, found: Option<T>, what: &str) -> Filled<T> {
        found.ok_or_else(|| self.fault("incomplete", &format!("This order needs {what}.")))
    }

    pub fn plan(&mut self) -> Vec<Column> {
        core::mem::take(&mut self.plan).into()
    }

    /// A piece that is only a word goes before one that is also a name.
    pub fn word(&mut self, wanted: &dyn Fn(Word) -> bool) -> Option<Word> {
        let fitting = self.pieces.iter().enumerate().filter(|(_, piece)| piece.word.is_some_and(wanted));
        let (index, _) = fitting.min_by_key(|(_, piece)| piece.is_name())?;
        self.pieces.remove(index).word
    }

    /// Takes all words that `wanted` picks, and returns whether there were any.
    pub fn words(&mut self, wanted: &dyn Fn(Word) -> bool) -> bool {
        let before = self.pieces.len();
        self.pieces.retain(|piece| piece.is_name() || !piece.word.is_some_and(wanted));
        self.pieces.len() < before
    }

    pub fn count(&mut self) -> Filled<Option<u32>> {
        match take!(self, Word::Number(count) => count) {
            Some(0) => Err(self.fault("out-of-range", "The number must be 1 or more.")),
            count => Ok(count),
        }
    }

    /// A number that neither "with" nor "population" marks as one of people.
    pub fn count_of_planets(&mut self) -> Option<u32> {
        let word = |at: usize| self.pieces.get(at).and_then(|piece| piece.word);
        let (at, piece) =
            self.pieces.iter().enumerate().find(|(_, it)| matches!(it.word, Some(Word::Number(_))))?;
        let is_people = piece.link == Link::With
            || [word(at + 1), word(at.wrapping_sub(1))].contains(&Some(Word::Population));
        let Some(Word::Number(count)) = piece.word.filter(|_| !is_people) else { return None };
        self.pieces.remove(at);
        Some(count)
    }

    /// Whether a piece that `second` picks comes right after one of the words `first`.
    pub fn follows(&self, first: &str, second: &dyn Fn(&Piece) -> bool) -> bool {
        let pieces = || self.pieces.iter().filter(|piece| piece.word != Some(Word::Planet));
        pieces().zip(pieces().skip(1)).any(|(before, piece)| before.is(first) && second(piece))
    }

    pub fn new_name(&mut self) -> Option<String> {
        let index = self.pieces.iter().position(|piece| piece.word == Some(Word::NewName))?;
        Some(self.pieces.remove(index).typed.clone())
    }

    /// A piece that is only a name goes before one that is also a word.
    fn find(&self, wanted: &dyn Fn(&Thing, Link) -> bool) -> Option<(usize, Vec<&'a Thing>)> {
        let meanings =
            |piece: &'a Piece| piece.things(self.lexicon).filter(move |thing| wanted(thing, piece.link));
        let fitting = self.pieces.iter().enumerate().filter(|(_, piece)| meanings(piece).next().is_some());
        let (index, piece) = fitting.min_by_key(|(_, piece)| (piece.is_slight(), piece.word.is_some()))?;
        Some((index, meanings(piece).collect()))
    }

    /// One of the player's own planets or forces.
    pub fn own(&mut self, wanted: &dyn Fn(Sort, Link) -> bool) -> Option<&'a Thing> {
        let me = self.lexicon.me;
        let (index, things) = self.find(&|thing, link| thing.owner == me && wanted(thing.sort, link))?;
        self.pieces.remove(index);
        things.first().copied()
    }

    pub fn planet(&mut self, wanted: &dyn Fn(Link) -> bool) -> Option<String> {
        self.own(&|sort, link| sort.is_planet() && wanted(link)).map(|planet| planet.name.clone())
    }

    /// The planet that "it" or "there" stands for.
    pub fn it(&mut self) -> Option<String> {
        self.antecedent.filter(|_| self.word(&|word| word == Word::It).is_some()).cloned()
    }

    /// A list, as in "Axis, Traxon and Radris".
    fn listed(&mut self, wanted: fn(Sort) -> bool) -> Vec<String> {
        let me = self.lexicon.me;
        let Some((index, _)) = self.find(&|thing, _| thing.owner == me && wanted(thing.sort)) else {
            return Vec::new();
        };
        let (mut names, link) = (Vec::new(), self.pieces.get(index).map(|first| first.link));
        while let Some(piece) = self.pieces.get(index).filter(|piece| Some(piece.link) == link)
            && let Some(thing) =
                piece.things(self.lexicon).find(|thing| thing.owner == me && wanted(thing.sort))
        {
            names.push(thing.name.clone());
            self.pieces.remove(index);
        }
        names
    }

    pub fn planets(&mut self) -> Vec<String> {
        self.listed(Sort::is_planet)
    }

    /// An empire of one planet need not name it.
    pub fn planets_or_sole(&mut self) -> Filled<Vec<String>> {
        let planets = Some(self.planets()).filter(|planets| !planets.is_empty());
        let planets = planets.or_else(|| Some(vec![self.it().or_else(|| self.lexicon.sole(Sort::Colony))?]));
        self.need(planets, "one of your planets")
    }

    /// By its name, or as "my fleet" in an empire that has one.
    pub fn force(&mut self, kind: Option<Kind>) -> Option<String> {
        let named = self.own(&|sort, _| kind.map_or(sort.is_force(), |kind| sort == Sort::Force(kind)));
        named.map(|force| force.name.clone()).or_else(|| {
            let word =
                self.word(&|word| matches!(word, Word::Kind(own) if kind.is_none_or(|kind| kind == own)))?;
            if let Word::Kind(kind) = word { self.lexicon.sole(Sort::Force(kind)) } else { None }
        })
    }

    /// Where no force is named and the order can only be for one of the kind `implied`, the only such one.
    pub fn forces(&mut self, implied: Option<Kind>) -> Filled<Vec<String>> {
        let forces = Some(self.listed(Sort::is_force)).filter(|forces| !forces.is_empty()).or_else(|| {
            let kind = take!(self, Word::Kind(kind) => kind).or(implied)?;
            Some(vec![self.lexicon.sole(Sort::Force(kind))?])
        });
        self.need(forces, "the name of one of your forces")
    }

    /// A rival is never the one who acts: "UK gives 5 energy" is no gift to it.
    fn is_rival(&self) -> impl Fn(&Thing, Link) -> bool + use<> {
        let me = self.lexicon.me;
        move |thing, link| thing.sort == Sort::Empire && thing.owner != me && link != Link::Subject
    }

    pub fn rival(&mut self) -> Filled<Option<PlayerId>> {
        Ok(self.one(&self.is_rival())?.map(|empire| empire.owner))
    }

    /// Takes whom a battle is against, which its planet tells already.
    pub fn skip_enemy(&mut self) {
        let me = self.lexicon.me;
        let is_enemy = |thing: &Thing, link| {
            thing.owner != me && !thing.sort.is_planet() && matches!(link, Link::Object | Link::To)
        };
        while let Some((index, _)) = self.find(&is_enemy) {
            self.pieces.remove(index);
        }
    }

    fn one(&mut self, wanted: &dyn Fn(&Thing, Link) -> bool) -> Filled<Option<&'a Thing>> {
        let Some((index, things)) = self.find(wanted) else { return Ok(None) };
        let span = self.pieces.remove(index).span;
        let full = |thing: &&Thing| match thing.sort {
            Sort::Empire => thing.name.clone(),
            _ => format!("{}'s {}", self.lexicon.empire_name(thing.owner), thing.name),
        };
        match things.as_slice() {
            [thing] => Ok(Some(thing)),
            several => {
                let names: Vec<String> = several.iter().map(full).collect();
                let message = format!("This could mean {}.", names.join(" or "));
                Err(Problem::error("ambiguous", span, message)
                    .suggest("Write the one you mean in full.".into()))
            }
        }
    }

    /// A rival's planet or force, with its owner's name if that is given.
    pub fn foreign(&mut self, wanted: fn(Sort) -> bool) -> Filled<Option<&'a Thing>> {
        let me = self.lexicon.me;
        let possessive = self.pieces.iter().position(|piece| piece.word == Some(Word::Possessive));
        let is_owner = |index: &usize| {
            self.pieces
                .get(*index)
                .is_some_and(|it| it.things(self.lexicon).any(|it| it.sort == Sort::Empire))
        };
        let mut owner = possessive
            .and_then(|index| index.checked_sub(1))
            .filter(is_owner)
            .map(|at| self.pieces.remove(at));
        let is_foreign = |thing: &Thing| wanted(thing.sort) && thing.owner != me;
        let Some((target, _)) = self.find(&|thing, _| is_foreign(thing)) else {
            self.pieces.extend(owner);
            return Ok(None);
        };
        let other = self.find(&self.is_rival()).filter(|(at, _)| *at != target);
        if let Some((index, _)) =
            other.filter(|(at, _)| owner.is_none() && self.pieces.get(*at).is_some_and(|it| it.is_name()))
        {
            owner = Some(self.pieces.remove(index));
        }
        let lexicon = self.lexicon;
        let owns = |thing: &Thing| {
            owner.is_none_or(|owner| {
                owner.things(lexicon).any(|it| it.sort == Sort::Empire && it.owner == thing.owner)
            })
        };
        let found = self.one(&|thing, _| is_foreign(thing) && owns(thing))?;
        found
            .map(Some)
            .ok_or_else(|| self.fault("unknown-name", "You know of nothing by that name in that empire."))
    }

    pub fn foreign_site(&mut self) -> Filled<Option<Site>> {
        Ok(self.foreign(Sort::is_planet)?.map(|planet| Site::new(planet.owner, &planet.name)))
    }

    /// The planet of an attack. It is a rival's if one has the name, unless "my" or the enemy fleet says otherwise.
    pub fn target(&mut self, relieves: bool) -> Filled<Option<Site>> {
        let lexicon = self.lexicon;
        let names = |owner, name: &str| self.find(&|it, _| it.owner == owner && it.name == name).is_some();
        let seen = lexicon.in_sight.iter().find(|it| names(it.owner, &it.fleet)).map(|it| &it.site);
        if self.find(&|thing, _| thing.sort.is_planet()).is_none() {
            let blockades = lexicon.in_sight.iter().filter(|it| it.blockading && it.site.owner == lexicon.me);
            let mut sites = blockades.map(|it| &it.site);
            let blockaded = sites.next().filter(|first| relieves && sites.all(|site| site == *first));
            let site = seen.or(blockaded).cloned();
            let names_enemy = self.find(&|it, link| it.owner != lexicon.me && link == Link::Object).is_some();
            self.need((site.is_some() || !(relieves || names_enemy)).then_some(()), "the planet")?;
            return Ok(site);
        }
        let is_own = relieves
            || self.follows("my|our", &|piece| piece.own_sort(lexicon).is_some_and(Sort::is_planet))
            || (seen.is_some_and(|site| site.owner == lexicon.me && names(site.owner, &site.planet))
                && !self.pieces.iter().any(|piece| piece.word == Some(Word::Possessive)));
        let foreign = if is_own { None } else { self.foreign_site()? };
        Ok(foreign.or_else(|| self.own_site()))
    }

    pub fn own_site(&mut self) -> Option<Site> {
        self.planet(&|_| true).map(|planet| Site { owner: self.lexicon.me, planet })
    }

    /// The player's own planet, unless a rival's is named with its owner or there is no own of the name.
    pub fn any_site(&mut self) -> Filled<Option<Site>> {
        let is_qualified = self.pieces.iter().any(|piece| piece.word == Some(Word::Possessive));
        let own = if is_qualified { None } else { self.own_site() };
        if own.is_some() { Ok(own) } else { Ok(self.foreign_site()?.or_else(|| self.own_site())) }
    }

    /// The resources whose link `wanted` picks, each with its number: "3 food 2 energy", or "food 3 energy 2".
    pub fn amounts(&mut self, wanted: &dyn Fn(Link) -> bool) -> Vec<(Resource, Option<u32>)> {
        let counts = |piece: &&Piece| {
            wanted(piece.link) && matches!(piece.word, Some(Word::Number(_) | Word::Resource(_)))
        };
        let mut places: Vec<usize> =
            (0..self.pieces.len()).filter(|at| self.pieces.get(*at).is_some_and(counts)).collect();
        let word = |at: &usize| self.pieces.get(*at).and_then(|piece| piece.word);
        let number_follows = matches!(places.last().and_then(word), Some(Word::Number(_)));
        if number_follows {
            places.reverse();
        }
        let (mut amounts, mut taken, mut number) = (Vec::new(), Vec::new(), None);
        for at in places {
            match word(&at) {
                Some(Word::Resource(resource)) => {
                    let number = number.take();
                    amounts.push((resource, number.map(|(_, amount)| amount)));
                    taken.extend(number.map(|(at, _)| at).into_iter().chain([at]));
                }
                Some(Word::Number(amount)) => number = Some((at, amount)),
                _ => {}
            }
        }
        if number_follows {
            amounts.reverse();
        }
        let mut at = 0..;
        self.pieces.retain(|_| at.next().is_none_or(|at| !taken.contains(&at)));
        amounts
    }
}
