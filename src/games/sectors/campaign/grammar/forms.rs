//! The forms of orders. Each gives its lines of the guide, the example in an error and the group of an offer.

use super::lexicon::Verb::*;
use super::lexicon::Word;
use super::lists::is_count;
use super::parts::{ends_with, has_fleet, is_fleet, is_place};
use super::{Clause, Message, Orders, Piece, Slots, fleets, influence, production, trade};
use crate::games::sectors::campaign::order::Order;
use crate::games::sectors::campaign::words::phrases;
use crate::games::sectors::numbers::{Numbers, STANDARD};
use crate::games::sectors::tables::{Resource, Technology};
use crate::games::sectors::vocabulary::PLURAL_ENDINGS;
use crate::orders::OrderForm;
use crate::orders::forms::{self, Form, Link, Term, bg, en, has};
use crate::prelude::*;

#[rustfmt::skip]
impl<'a> Message<'a> {
    pub(super) const FORMS: &'a [Form<Self>] = &[
        Self::ACCOUNT, Self::SELL, Self::BUY, Self::FEED, Self::RESEARCH, Self::BAN, Self::BUILD, Self::BUY_INFLUENCE,
        Self::INFLUENCE, Self::MOVE, Self::STAY, Self::RAID, Self::PASS,
    ];

    const ACCOUNT: Form<Self> = Form::new("account", &[Yield, Trade, Produce, Get], trade::account, &[])
        .verbless(is_deal);
    const SELL: Form<Self> = Form::new("sell", &[Sell, Place, Move, Goes], trade::trade, &[
        en("sell <number> <resource>", "sell 1 food", "One trade a resource a turn. Sales come before purchases."),
        bg("продавам <брой> <ресурс>", "продавам 1 храна", "По една сделка с ресурс на ход. Продажбите са преди покупките."),
    ]);
    const BUY: Form<Self> = Form::new("buy", &[Buy, Trade, Want, Pay, Secure], trade::trade, &[
        en("buy <number> <resource>", "buy 2 metal", "From the bank, at this turn's price."),
        bg("купувам <брой> <ресурс>", "купувам 2 метала", "От банката, по цената за този ход."),
    ]).verbless(is_deal);
    const FEED: Form<Self> = Form::new("feed", &[Feed, Produce, Place, Use, Move, Goes, Get, Yield], production::feed, &[
        en("feed <sector>", "feed B3", "1 food makes one planet produce. Food without orders is shared out for you."),
        bg("храня <сектор>", "храня B3", "С 1 храна произвежда една планета. Храната без заповед се разпределя сама."),
    ]).verbless(|it| has!(it, Word::Good(Resource::Food)) && has_place(it));
    const RESEARCH: Form<Self> = Form::new("research", &[Research, Buy, Want, Get, Secure, Produce, Build, Place, Pay, Move], production::research, &[
        en("buy <technology>", "buy Messiah", "One a turn, paid in energy."),
        bg("купувам <технология>", "купувам Месия", "По една на ход, срещу енергия."),
    ]).verbless(|it| has!(it, Word::Technology(_)));
    const BAN: Form<Self> = Form::new("ban", &[Ban, Place, Use, Secure, Move, Goes, Raid], production::ban, &[
        en("ban <sector>", "ban D4", "With the Religious Leader: nobody else places influence there next turn."),
        bg("забранявам <сектор>", "забранявам D4", "С Религиозен лидер: следващия ход никой друг не поставя влияние там."),
    ]).verbless(|it| has!(it, Word::Technology(Technology::ReligiousLeader)) && has_place(it));
    const BUILD: Form<Self> = Form::new("build", &[Build, Buy, Want, Get, Produce, Place], fleets::build, &[
        en("build <ships> at <sector>", "build 2 frigates at E5", "At one of your civilisations. They can move at once."),
        bg("строя <кораби> в <сектор>", "строя 2 фрегати в E5", "В сектор с ваша цивилизация. Корабите могат да тръгнат веднага."),
    ]).verbless(is_build);
    const BUY_INFLUENCE: Form<Self> = Form::new("buy-influence", &[Buy, Want, Pay], influence::buy_influence, &[
        en("buy <number> influence", "buy 1 influence", "Extra points cost 2, 3, 4 and 5 yen."),
        bg("купувам <брой> влияние", "купувам 1 влияние", "Допълнителните точки струват 2, 3, 4 и 5 йени."),
    ]).verbless(|it| has!(it, Word::Points) && !has_place(it) && has!(it, Word::Plus | Word::New));
    const INFLUENCE: Form<Self> = Form::new("influence", &[Place, Use, Secure, Move, Goes, Attack, Buy, Get, Build], influence::influence, &[
        en("<number> influence on <sector>", "2 influence on D4", "On a sector with planets that is yours or next to yours."),
        en("<number> influence on home", "3 influence on home", "Every 3 buy a victory point."),
        bg("<брой> влияние на <сектор>", "2 влияние на D4", "Върху сектор с планети, който е ваш или съседен на ваш."),
        bg("<брой> влияние на началната", "3 влияние на началната", "Всеки 3 носят точка Победа."),
    ]).verbless(is_influence);
    const MOVE: Form<Self> = Form::new("move", &[Move, Goes, Follow, Attack, Secure, Place, Use, Get], fleets::travel, &[
        en("move <ships> from <sector> to <sector>", "move 1 cruiser from E5 to E6", "One sector, or two for destroyers. Enemies there are fought."),
        bg("местя <кораби> от <сектор> към <сектор>", "местя 1 крайцер от E5 към E6", "Един сектор, а за разрушители – два. Ако там има противник, следва сражение."),
    ]).verbless(|it| is_journey(it) || (has_fleet(it) && has_place(it)));
    const STAY: Form<Self> = Form::new("stay", &[Stay], fleets::stay, &[]);
    const RAID: Form<Self> = Form::new("raid", &[Raid], fleets::raid, &[
        en("raid <sector>", "raid E6", "Cruisers alone, with no enemy ship there: 1 yen each, and a blockade."),
        bg("блокирам <сектор>", "блокирам E6", "Само крайцери и без чужди кораби там: по 1 йена на крайцер и блокада."),
    ]);
    const PASS: Form<Self> = Form::new("pass", &[Pass], pass, &[
        en("pass", "pass", "No orders this turn."),
        bg("пас", "пас", "Без заповеди този ход."),
    ]);
}

/// "Nothing from me, I pass" is one order.
fn pass(slots: &mut Slots) -> Orders {
    Ok(if slots.last(0) == Some(Order::Pass) { Vec::new() } else { vec![Order::Pass] })
}

fn has_place(clause: &Clause) -> bool {
    clause.any(is_place)
}

fn is_deal(clause: &Clause) -> bool {
    has!(clause, Word::Good(_)) && !clause.any(|piece| is_place(piece) && !piece.is_lent)
}

fn is_build(clause: &Clause) -> bool {
    let is_one = |piece: &Piece| is_fleet(piece) && !ends_with(piece, &PLURAL_ENDINGS);
    has!(clause, Word::Ships(_)) && !is_journey(clause) && clause.any(|it| is_count(it) || is_one(it))
}

fn is_influence(clause: &Clause) -> bool {
    let is_other = has_fleet(clause) || has!(clause, Word::Good(_) | Word::Technology(_));
    let is_counted = has!(clause, Word::Points) || clause.any(is_count);
    let is_all_going = is_journey(clause) && !has!(clause, Word::Points) && !clause.has_number();
    !is_other && !is_all_going && ((has_place(clause) && is_counted) || has!(clause, Word::VictoryPoint))
}

/// Whether something goes from or to a sector.
pub fn is_journey(clause: &Clause) -> bool {
    let is_directed = |link| clause.any(|piece| is_place(piece) && piece.link == link);
    let has_source = clause.pieces.iter().filter(|piece| is_place(piece)).count() > 1;
    let has_movers = has_fleet(clause) || clause.has_term(Term::All) || clause.has_term(Term::Rest);
    let is_ships = !has!(clause, Word::Points | Word::Good(_) | Word::Plus);
    is_ships && (is_directed(Link::From) || (is_directed(Link::To) && (has_source || has_movers)))
}

pub fn guide(numbers: &Numbers, language: Language) -> Vec<OrderForm> {
    let mut guide = Vec::new();
    for form in Message::FORMS {
        guide.extend(forms::guide(core::slice::from_ref(form), language));
        if let Some((last, explanation)) = guide.last_mut().zip(without_numbers(form.id, numbers, language)) {
            last.explanation = explanation;
        }
    }
    guide
}

/// The explanation for a form's last line, where the usual one gives a number that the GM has changed.
fn without_numbers(id: &str, numbers: &Numbers, language: Language) -> Option<&'static str> {
    let say = &phrases(language).without_numbers;
    let ranges = |numbers: &Numbers| numbers.ships.map(|row| row.range);
    let prices = |numbers: &Numbers| (numbers.influence_prices, numbers.most_bought_influence);
    let forms = [
        (Message::FEED.id, numbers.ration != STANDARD.ration, say.feed),
        (Message::BUY_INFLUENCE.id, prices(numbers) != prices(&STANDARD), say.buy_influence),
        (Message::INFLUENCE.id, numbers.influence_a_point != STANDARD.influence_a_point, say.celebrate),
        (Message::MOVE.id, ranges(numbers) != ranges(&STANDARD), say.travel),
        (Message::RAID.id, numbers.raid_yen != STANDARD.raid_yen, say.raid),
    ];
    forms.into_iter().find(|(form, differs, _)| *form == id && *differs).map(|(.., explanation)| explanation)
}

pub fn form_id(order: Order) -> &'static str {
    match order {
        Order::Sell(..) => Message::SELL.id,
        Order::Buy(..) => Message::BUY.id,
        Order::Feed(..) => Message::FEED.id,
        Order::Research(_) => Message::RESEARCH.id,
        Order::Ban(_) => Message::BAN.id,
        Order::Build(..) => Message::BUILD.id,
        Order::BuyInfluence(_) => Message::BUY_INFLUENCE.id,
        Order::Influence(..) => Message::INFLUENCE.id,
        Order::Move { .. } => Message::MOVE.id,
        Order::Stay(..) => Message::STAY.id,
        Order::Raid(_) => Message::RAID.id,
        Order::Pass => Message::PASS.id,
    }
}
