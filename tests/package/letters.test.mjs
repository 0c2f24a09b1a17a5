import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "turnwright";
import { skirmish } from "../support/letters.mjs";

const { organiser, rome, gaul, attack, defence, post } = skirmish();
const link = (value) => `https://example.org/#${api.shortestFragment(value)}`;

test("no call changes a file, and no two foundings draw the same dice", () => {
  const before = structuredClone(rome);
  api.playDay(api.takeLetter(rome, defence).file, "explore");
  assert.deepEqual(rome, before);
  const found = () => api.foundEmpire(organiser.galaxy, { name: "Gaul" }).secret;
  assert.notEqual(found(), found());
});

test("nothing that is sent holds a secret, and a post refuses a link to a file", () => {
  const sent = JSON.stringify([organiser.galaxy, attack, defence, post]);
  for (const { secret } of [organiser, rome, gaul]) assert.ok(!sent.includes(secret));
  for (const file of [organiser, rome]) {
    assert.throws(() => api.renderPosts(organiser, { destination: "mail", link: link(file) }), { code: "not-in-view" });
  }
});

test("the letters in a mail are found once each, quoted and wrapped, with the one that is cut short named", () => {
  const wrapped = link(attack).replace(/.{60}/g, "$&\n> ");
  const found = api.findLinks(
    `Hi!\n${link(defence)}\n\n> ${wrapped}\n\n${link(defence)}\n\n${link(post).slice(0, -20)}`,
  );
  assert.deepEqual(
    found.map(({ value, refusal }) => value ?? refusal.code),
    [defence, attack, "link-cut-short"],
  );
});

test("every destination gets the organiser's post within its limit, with its link", () => {
  for (const { id, limit } of api.listDestinations()) {
    const messages = api.renderPosts(organiser, { destination: id, link: link(post) });
    assert.ok(messages.every((message) => message.length <= limit));
    assert.ok(messages.join("\n").includes(link(post)), id);
  }
});

test("bad input names its place", () => {
  assert.throws(() => api.newGalaxy({ game: "hive", players: [] }), { code: "invalid-value", path: "game" });
  const found = (founder) => () => api.foundEmpire(organiser.galaxy, founder);
  assert.throws(found({ name: "Egypt" }), { code: "unknown-player", path: "name" });
  assert.throws(found({ name: "Gaul", homeworld: "Ys", army: "Ys" }), { code: "name-taken", path: "army" });
  assert.throws(() => api.takeLetter(rome, organiser.galaxy), { code: "wrong-stored-type", path: "letter.type" });
  assert.throws(() => api.playDay(organiser, "explore"), { code: "wrong-stored-type" });
  assert.throws(() => api.publishWeek(organiser, { strike: ["Egypt"] }), { path: "strike[0]" });
});
