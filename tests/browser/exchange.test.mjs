import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeState, seal, shortestFragment, suggestOrders } from "turnwright";
import { checkScreen, press, sees, useSite } from "../support/browser.mjs";
import { link } from "../support/desk.mjs";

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

test("GALAX: two turns without a GM, with dice from both openings", async () => {
  let sealer = await site.open("new=galax");
  let answerer = await site.open("open");
  await press(sealer, "Play it without a GM");
  for (const [turn, names] of [
    [1, ["Aurora", "Borealis"]],
    [2, ["Borealis", "Aurora"]],
  ]) {
    const write = (page, name, text) => page.getByRole("textbox", { name: `Orders of ${name}` }).fill(text);
    await write(sealer, names[0], "");
    await press(sealer, "Seal it");
    const first = await link(sealer, `The link for ${names[1]}`);
    await answerer.goto(first);
    await write(answerer, names[1], suggestOrders(decodeState(first).exchange.terms.state, names[1]));
    await checkScreen(answerer, "exchange-turn");
    await press(answerer, "Answer");
    await sealer.goto(await link(answerer, `The link for ${names[0]}`));
    await sees(sealer, "The seal holds");
    const third = await link(sealer, `The link for ${names[1]}`);
    await answerer.goto(third);
    const { opening, answer } = decodeState(third).exchange;
    await sees(answerer, `Mixed into that key: ${opening.salt} ${answer.salt}`);
    assert.equal(await sealer.locator(".prose").innerText(), await answerer.locator(".prose").innerText());
    assert.equal(await answerer.getByRole("alert").count(), 0);
    await press(answerer, `Write turn ${turn + 1} as ${names[1]}`);
    [sealer, answerer] = [answerer, sealer];
  }

  await press(sealer, "Seal it");
  const forged = decodeState(await link(sealer, "The link for Borealis"));
  forged.exchange.terms.state.houseRules.sideslip = true;
  await open(answerer, forged);
  await sees(answerer, "This is not a position that this browser reached");
});
