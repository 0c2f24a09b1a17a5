//! The JavaScript binding: each call under its own name, on JavaScript's values.

extern crate std;

use js_sys::{Function, JSON};
use serde::Serialize;
use serde_json::Value;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::{Host, Reply, dispatch, size};
use crate::base::data::to_json;
use crate::base::input;
use crate::prelude::*;

/// The calls that draw a seed or a salt when the caller gives none.
const DRAW_CHANCE: &[&str] =
    &["workBattle", "newGame", "invite", "seal", "sealTurn", "simulate", "newGalaxy", "foundEmpire"];
/// The calls that hash or store any value of the caller's.
const STORE_ANYTHING: &[&str] = &["encodeState", "shortestFragment", "seal", "openSeal"];

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(
            &format!("Turnwright's engine has stopped. Please report this: {panic}").into(),
        );
    }));
}

impl Reply for JsValue {
    fn of<T: Serialize + ?Sized>(value: &T) -> Self {
        value.serialize(&Serializer::json_compatible()).unwrap_throw()
    }

    /// The serializer assigns each key, which would lose one called `__proto__`.
    fn verbatim<T: Serialize>(value: &T) -> Self {
        JSON::parse(&to_json(value)).unwrap_throw()
    }
}

/// The package has refused what is not JSON, and what holds itself.
///
/// A stored value is read from its JSON text. That is what its limit counts, and only the text says how a large
/// number is written, which a hash depends on.
fn read(name: &str, argument: JsValue) -> Result<Value> {
    let is_stored = argument.is_object() && JsValue::from_str("format").js_in(&argument);
    if is_stored || ["auditTurn", "checkGalaxy"].contains(&name) || STORE_ANYTHING.contains(&name) {
        let json = String::from(JSON::stringify(&argument).unwrap_throw());
        return size::parse(name, &json);
    }
    let value: Value = serde_wasm_bindgen::from_value(argument).unwrap_throw();
    size::check(name, &to_json(&value))?;
    input::check_nesting(&value).map(|()| value)
}

fn random(name: &str) -> String {
    if !DRAW_CHANCE.contains(&name) {
        return String::new();
    }
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect_throw("This platform has no source of chance.");
    hex::encode(bytes)
}

/// A refusal is thrown as an `Error` whose `cause` it is.
fn run(name: &str, arguments: Vec<JsValue>, listener: Option<&Function>) -> Result<JsValue, js_sys::Error> {
    let mut progress = |done: f64| {
        if let Some(Err(thrown)) = listener.map(|listener| listener.call1(&JsValue::NULL, &done.into())) {
            wasm_bindgen::throw_val(thrown);
        }
    };
    let arguments: Result<Vec<Value>> = arguments.into_iter().map(|argument| read(name, argument)).collect();
    let host = Host { random: &random(name), progress: &mut progress };
    arguments.and_then(|arguments| dispatch(name, &arguments, host)).map_err(|refusal| {
        let error = js_sys::Error::new(&refusal.to_string());
        error.set_name("Refusal");
        error.set_cause(&JsValue::of(&*refusal));
        error
    })
}

macro_rules! export {
    ($($name:ident($($argument:ident),*);)*) => {$(
        #[wasm_bindgen]
        #[allow(non_snake_case, reason = "JavaScript's name")]
        pub fn $name($($argument: JsValue),*) -> Result<JsValue, js_sys::Error> {
            run(stringify!($name), vec![$($argument),*], None)
        }
    )*};
}

export! {
    workBattle(battle, options);
    battleOdds(battle, options);
    describeGame(id, options);
    renderReport(report, options);
    encodeState(value, options);
    decodeState(text);
}

#[cfg(feature = "turns")]
export! {
    newGame(setup);
    invite(setup, options);
    findEntries(text);
    admitEntry(invitation, entry);
    validateOrders(state, player, text, options);
    legalOrders(state, player, text, options);
    completeOrders(state, player, text, offset, options);
    suggestOrders(state, player, options);
    hint(state, player, options);
    setupWarnings(state, options);
    headOrders(state, player, text);
    fileOrders(state, message);
    splitThread(state, text);
    resolveTurn(state, submissions, options);
    amend(state, changes, reason);
    standings(state);
    viewFor(value, player);
    briefing(value, player, options);
    listDestinations();
    renderPosts(value, options);
    renderReminder(view, options);
    verifyTurn(view, proof, options);
    auditTurn(before, turn);
    checkStored(value);
    shortestFragment(value);
    seal(value);
    openSeal(seal, opening);
    withoutGm(state);
    isWithoutGm(view);
    sealTurn(view, player, orders, options);
    openTurn(view, secret, thread);
    readThread(view, thread);
    goOnWithout(view, player, absent, options);
    leaveGame(view, player);
    findLinks(text);
    newGalaxy(setup, options);
    foundEmpire(galaxy, founder, options);
    takeLetter(file, letter);
    answerAttacks(empire, orders);
    playDay(empire, orders);
    makeReport(empire);
    markSent(empire, to);
    describeEmpire(empire);
    describeGalaxy(organiser);
    publishWeek(organiser, options);
    checkGalaxy(files);
}

#[cfg(feature = "turns")]
#[wasm_bindgen]
pub fn advise(
    question: JsValue,
    options: JsValue,
    progress: Option<Function>,
) -> Result<JsValue, js_sys::Error> {
    run("advise", vec![question, options], progress.as_ref())
}

#[cfg(feature = "turns")]
#[wasm_bindgen]
pub fn simulate(
    setup: JsValue,
    options: JsValue,
    progress: Option<Function>,
) -> Result<JsValue, js_sys::Error> {
    run("simulate", vec![setup, options], progress.as_ref())
}
