//! The game's nouns as players type them: in English, in Bulgarian, and in Bulgarian with Latin letters.

use super::tables::{Class, Structure, Technology};
use crate::text::Cursor;

/// In the order of [`Class::ALL`].
pub const SHIPS: [&str; 3] = [
    "destroyer|destroyers|destr|dd|разрушител*|разр .|разр|razrushitel*|razru6itel*|razrusitel*",
    "cruiser|cruisers|cr|крайцер*|кр .|кр|kraicer*|krajcer*|kraycer*|kraitser*|kraytser*|kraiser*",
    "frigate|frigates|frig|frigs|fr|фрегат*|фр .|фр|fregat*",
];

pub const STRUCTURES: [(&str, Structure); 2] = [
    ("post|outpost|base|пост|поста|постът|база|базата|baza", Structure::Post),
    ("civilisation|civilization|civ|цивилизаци*|civilizaci*|tsivilizatsi*", Structure::Civilisation),
];

/// In the order of [`Technology::ALL`].
pub const TECHNOLOGIES: [&str; 9] = [
    "religious leader|leader|религиоз* лидер*|лидер*|religioz* lider*|lider*",
    "energy shield*|shields|shield|енергий* щит*|щит*|energi* shtit*|energi* 6 tit*|shtit*|6 tit*",
    "ion cannon*|ion gun*|cannons|ion|ions|йонн* оръди*|йонни|ioni|ionn* or*|yonn* or*|jonn* or*|ionni|yonni|jonni",
    "plasma weapon*|plasma|плазмен* оръжи*|плазм*|plazmen* or*|plazm*",
    "fusion engine*|engines|fusion|термоядрен* двигател*|термоядрен*|двигател*|termo* dvigatel*|dvigatel*",
    "robotics|robots|robotisation|robotization|робот*|robotiza*|roboti",
    "protein farm*|farms|протеинов* ферм*|ферми*|proteinov* ferm*|fermi*",
    "messiah|месия*|mesia*|mesiq*|mesiya*|mesija*",
    "prophet|пророк*|prorok*",
];

pub fn read_class(cursor: &mut Cursor) -> Option<Class> {
    Class::ALL.get(cursor.choose_row(&mut SHIPS.into_iter())?).copied()
}

pub fn read_technology(cursor: &mut Cursor) -> Option<Technology> {
    Technology::ALL.get(cursor.choose_row(&mut TECHNOLOGIES.into_iter())?).copied()
}

/// A number, also with the article: `both`, `двете`, `2-те`.
pub fn read_count(cursor: &mut Cursor) -> Option<u32> {
    let definite = [
        ("едната|единия", 1),
        ("both|двете|двата|dvete|dvata", 2),
        ("трите|trite", 3),
        ("четирите", 4),
        ("петте", 5),
    ];
    let count = cursor.choose(&definite).or_else(|| cursor.number())?;
    cursor.eat("- те|- та|те|- te");
    Some(count)
}

/// Ships of one class, with their number if it is given: `2 frigates`, `2x frigate`, `frigate x2`, `frigates: 2`.
pub fn read_counted_class(cursor: &mut Cursor) -> Option<(Class, Option<u32>)> {
    cursor.attempt(|cursor| {
        let before = read_count(cursor).or_else(|| cursor.eat("a|an|another").then_some(1));
        cursor.skip("x|х|new|more|of|the|my|нов|нова|нови|броя|бр .|бр|nov|nova|novi");
        let class = read_class(cursor)?;
        Some((class, before.or_else(|| cursor.attempt(read_multiplier))))
    })
}

fn read_multiplier(cursor: &mut Cursor) -> Option<u32> {
    if cursor.eat("x|х|:") {
        return cursor.number();
    }
    cursor.take(|token| token.text.strip_prefix('x')?.parse().ok())
}
