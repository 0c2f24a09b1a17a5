// Every link into the rules has its target, and the translation has the same places.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { tsImport } from "tsx/esm/api";
import { briefing, renderReport, updateFor } from "turnwright";
import { GAMES, played, started } from "../support/games.mjs";
import { ROOT } from "../support/server.mjs";

const source = (path) => tsImport(join(ROOT, path), import.meta.url);
const { rulebook } = await source("scripts/manual.ts");
const { chapterWith, placeOfProblem, placeOfTopic } = await source("www/src/screens/rules/places.ts");
const CODES = JSON.parse(readFileSync(join(ROOT, "pkg/dist/schemas/shared/problem-code.json"))).oneOf.map(
  (code) => code.const,
);
const signposts = {};
for (const { id } of GAMES) signposts[id] = (await source(`www/src/games/${id}/signposts.ts`)).signposts;

/** The topics that the game's Rust can give a line. */
function topicsOf(game) {
  const text = readFileSync(join(ROOT, `src/games/${game}/campaign/topic.rs`), "utf8");
  return [...text.matchAll(/Topic::(\w+)/g)].map(([, name]) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());
}

for (const { id, numbers } of GAMES) {
  const books = Object.entries(rulebook(id)).filter(([, chapters]) => chapters);

  test(`${id}: every problem, topic and mention of a ruling leads to a place in the rules`, () => {
    for (const [language, chapters] of books) {
      const mentioned = [...JSON.stringify(chapters).matchAll(/#at=([\w-]+)/g)].map(([, place]) => place);
      const places = [
        ...CODES.map((code) => placeOfProblem(signposts[id], code)),
        ...topicsOf(id).map((topic) => placeOfTopic(signposts[id], topic) ?? `nothing for ${topic}`),
        ...Object.keys({ ...signposts[id].problems, ...signposts[id].topics }),
        ...mentioned,
      ];
      assert.deepEqual([language, places.filter((place) => !chapterWith(chapters, place))], [language, []]);
    }
  });

  test(`${id}: the rules hold no JSON, name each place once, and their tables name numbers that a GM has`, () => {
    const keys = new Set(numbers.map(({ path }) => path.split(".")[0]));
    for (const [, chapters] of books) {
      const texts = chapters.flatMap(({ parts }) => parts).filter(({ kind }) => kind === "text");
      const html = texts.map((part) => part.html).join("");
      assert.doesNotMatch(html, /language-json|<code>[a-z]+[A-Z]\w+<|<!--/);
      const places = [...chapters.map(({ id }) => id), ...html.match(/(?<=data-place=")[^"]+/g)];
      assert.deepEqual(
        places.filter((place, index) => places.indexOf(place) !== index),
        [],
      );
      assert.deepEqual(
        texts.flatMap(({ numbers = [] }) => numbers).filter((key) => !keys.has(key)),
        [],
      );
    }
  });

  test(`${id}: each line of news has a topic, and asking for a report's topics changes nothing else`, () => {
    const campaign = played(started(id), 2);
    const update = updateFor(campaign, campaign.turns.length - 1, "Rome");
    const { news } = briefing(update, "Rome");
    assert.ok(news.length > 0);
    assert.deepEqual(
      news.filter(({ topic }) => !placeOfTopic(signposts[id], topic)),
      [],
    );
    const html = (topics) => renderReport(update.report, { format: "html", audience: "Rome", topics });
    assert.match(html(true), /<li data-topic="[a-z-]+">/);
    assert.equal(html(true).replace(/ data-topic="[a-z-]+"/g, ""), html(false));
  });
}

test("only problems of wording lead to no more than the chapter on orders", () => {
  const isPlaced = (code) =>
    Object.values(signposts).some(({ problems }) => Object.values(problems).flat().includes(code)) ||
    placeOfProblem({ problems: {} }, code) !== "orders";
  assert.deepEqual(CODES.filter((code) => !isPlaced(code)).sort(), [
    "game-over",
    "incomplete",
    "no-verb",
    "unreadable",
  ]);
});

test("Sectors has the same chapters, sections and rulings in Bulgarian", () => {
  const outline = (chapters) =>
    chapters.map(({ id, sections, parts }) => [
      id,
      sections.map(({ id }) => id),
      parts.flatMap(({ kind, html }) => html?.match(/ruling-\d+(?=">)/g) ?? (kind === "text" ? [] : kind)),
    ]);
  const { en, bg } = rulebook("sectors");
  assert.deepEqual(outline(bg), outline(en));
});
