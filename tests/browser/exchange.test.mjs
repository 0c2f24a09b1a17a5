import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decodeState, seal, shortestFragment, suggestOrders } from "turnwright";
import { checkScreen, copied, press, sees, useSite } from "../support/browser.mjs";
import { link } from "../support/desk.mjs";
import { started } from "../support/games.mjs";
import { ROOT } from "../support/server.mjs";

const site = useSite();
const open = (page, value) => page.goto(`${site.host.url}#${shortestFragment(value)}`);

async function sealAndAnswer() {
  const attacker = await site.open("duel");
  await attacker.getByLabel("The attacker's plan").fill("15 medics / 8 tanks / 7");
  await checkScreen(attacker, "duel");
  await press(attacker, "Seal it");
  const first = await link(attacker, "The link for the defender");
  assert.doesNotMatch(JSON.stringify(decodeState(first)), /medics|tanks/);
  const defender = await site.open(first);
  await defender.getByLabel("The defender's plan").fill("25 medics / 10 bombers");
  await press(defender, "Answer");
  const second = await link(defender, "The link for the attacker");
  await attacker.goto(second);
  await sees(attacker, "The seal holds");
  return {
    attacker,
    defender,
    second: decodeState(second),
    third: decodeState(await link(attacker, "The link for the defender")),
  };
}

test("Galaxy II: both sides see the same working", async () => {
  const { attacker, defender, third } = await sealAndAnswer();
  await open(defender, third);
  await sees(defender, "The seal holds");
  for (const page of [attacker, defender]) await sees(page, "with 16 battalions left to the attacker's 26");
  assert.equal(await attacker.locator(".working").innerText(), await defender.locator(".working").innerText());
  await checkScreen(attacker, "duel-opened");
});

test("Galaxy II: a changed plan is caught, on either side", async () => {
  const { attacker, defender, second, third } = await sealAndAnswer();
  const changed = (value, move, text) => ({
    ...value,
    exchange: { ...value.exchange, [move]: { ...value.exchange[move], text } },
  });
  await open(defender, changed(third, "opening", "16 medics / 8 tanks / 6"));
  await sees(defender, "This is not what was sealed");
  await open(defender, changed(third, "answer", "34 medics / 1 bombers"));
  await sees(defender, "it was changed.");
  await open(attacker, changed(second, "answer", "18 medics / 17 bombers"));
  await sees(attacker, "it was changed.");

  const { game, terms } = third.exchange;
  const resealed = seal({ game, terms, text: "30 tanks" });
  await open(defender, {
    ...resealed.seal,
    exchange: { ...third.exchange, opening: { text: "30 tanks", salt: resealed.opening.salt } },
  });
  await sees(defender, "This browser took no part in this exchange");
});

test("Galaxy II: a duel keeps its kind through a reload, and is listed once it is sealed", async () => {
  const page = await site.open("duel");
  await press(page, "Fleets");
  await page.getByLabel("The attacker's plan").fill("15 cruiser / 8 frigate / 7");
  await page.reload();
  await press(page, "Seal it");
  const first = await link(page, "The link for the defender");
  assert.equal(decodeState(first).exchange.terms.kind, "fleet");
  await page.goto(`${site.host.url}#games`);
  await page.getByRole("link", { name: "A Galaxy II battle without a GM" }).click();
  assert.equal(await link(page, "The link for the defender"), first);
});

/** The first turn's three links of a game of GALAX, which Aurora sealed, and what the two browsers stored on the way. */
const frozen = JSON.parse(readFileSync(join(ROOT, "tests/frozen/exchange-1/galax.json"), "utf8"));
const [sealedLink, answeredLink, openedLink] = frozen.links;
const visit = (page, fragment) => page.goto(`${site.host.url}#${fragment}`);
const alarms = (page) => page.getByRole("alert").allInnerTexts();

async function restored(store, fragment) {
  site.host.pages["/blank.html"] = "<!doctype html>";
  const page = await site.open(`${site.host.origin}/blank.html`);
  await page.evaluate((items) => Object.assign(localStorage, items), frozen.stores[store]);
  await visit(page, fragment);
  return page;
}

test("a game by links plays on, each player in their own seat, with dice from both", async () => {
  const aurora = await restored("sealed", answeredLink);
  await sees(aurora, "Borealis seals turn 2");
  assert.equal(await aurora.getByRole("button", { name: /^Write turn/ }).count(), 0);
  const borealis = await restored("answered", openedLink);
  const { opening, answer } = decodeState(openedLink).exchange;
  await sees(borealis, `Mixed into that key: ${opening.salt} ${answer.salt}`);
  await press(borealis, "Write turn 2 as Borealis");
  await press(borealis, "Seal it");
  const first = await link(borealis, "The link for Aurora");
  await aurora.goto(first);
  const orders = suggestOrders(decodeState(first).exchange.terms.state, "Aurora");
  await aurora.getByRole("textbox", { name: "Orders of Aurora" }).fill(orders);
  await checkScreen(aurora, "exchange-turn");
  await press(aurora, "Answer");
  await borealis.goto(await link(aurora, "The link for Borealis"));
  await sees(borealis, "The seal holds");
  await aurora.goto(await link(borealis, "The link for Aurora"));
  await sees(aurora, "Write turn 3 as Aurora");
  assert.equal(await aurora.locator(".prose").innerText(), await borealis.locator(".prose").innerText());
  assert.deepEqual(await alarms(aurora), []);

  await press(aurora, "Write turn 3 as Aurora");
  await press(aurora, "Seal it");
  const forged = decodeState(await link(aurora, "The link for Borealis"));
  forged.exchange.terms.state.houseRules.sideslip = true;
  await open(borealis, { ...forged, hash: seal("forged").seal.hash });
  await sees(borealis, "This is not a position that this browser reached");
});

test("a second seal for a turn is noticed on both sides", async () => {
  const aurora = await restored("unsealed", "duel=galax");
  await press(aurora, "Seal it");
  const second = await link(aurora, "The link for Borealis");
  await aurora.goBack();
  await sees(aurora, "You have sealed this turn already.");
  assert.equal(await link(aurora, "The link for Borealis"), second);
  await visit(aurora, sealedLink);
  await sees(aurora, "This link is for Aurora, and another browser holds that side.");

  const borealis = await restored("answered", sealedLink);
  await link(borealis, "The link for Aurora");
  await borealis.goto(second);
  await sees(borealis, "This is a second seal for this turn.");
});

test("two games by links have a slot each, and both are listed", async () => {
  const page = await restored("answered", openedLink);
  await press(page, "Write turn 2 as Borealis");
  await sees(page, "Step 1 of 3, for Borealis");
  const terms = { state: { ...started("galax").state, title: "The other war" }, sealer: "Rome" };
  const { seal: made, opening } = seal({ game: "galax", terms, text: "" });
  await open(page, { ...made, exchange: { game: "galax", terms } });
  await press(page, "Answer");
  const answered = decodeState(await link(page, "The link for Rome"));
  await open(page, { ...answered, exchange: { ...answered.exchange, opening: { text: "", salt: opening.salt } } });
  await press(page, "Write turn 2 as Carthage");
  await sees(page, "Step 1 of 3, for Carthage");
  for (const [name, player] of [
    ["GALAX", "Borealis"],
    ["The other war", "Carthage"],
  ]) {
    await visit(page, "games");
    await page
      .locator(".game-entry", { hasText: `as ${player}` })
      .getByRole("link", { name })
      .click();
    await sees(page, `Step 1 of 3, for ${player}`);
  }
});

test("a private link carries the sealer's side to another browser", async () => {
  const elsewhere = await site.open(answeredLink);
  await sees(elsewhere, "another browser holds that side");
  await elsewhere.goto(await copied(await restored("sealed", sealedLink), "Copy my private link"));
  await press(elsewhere, "Take this side");
  await link(elsewhere, "The link for Borealis");
  assert.doesNotMatch(elsewhere.url(), /side=/);
  await visit(elsewhere, answeredLink);
  await sees(elsewhere, "The seal holds");
  assert.deepEqual(decodeState(await link(elsewhere, "The link for Borealis")), decodeState(openedLink));
});

test("the links of a turn long past raise no alarm", async () => {
  const page = await restored("atTurn8", openedLink);
  await sees(page, "The seal holds");
  assert.deepEqual(await alarms(page), []);
  assert.equal(await page.getByRole("button", { name: /^Write turn/ }).count(), 0);
  await visit(page, sealedLink);
  await sees(page, "This turn has been played.");
  assert.deepEqual(await alarms(page), []);
});
