import assert from "node:assert/strict";
import { test } from "node:test";
import { detect } from "chardet";
import { decodeFile, encodeState, parseFile } from "turnwright";
import { textOf } from "../support/manual.mjs";

const TEXT = "строя 2 фрегати в E5\r\nHôgdig";
const little = Buffer.from(TEXT, "utf16le");
const big = Buffer.from(little).swap16();

test("Unicode files read without doubt, with or without a byte order mark", () => {
  const marked = (mark, bytes) => Buffer.concat([Buffer.from(mark), bytes]);
  for (const bytes of [
    Buffer.from(TEXT),
    Buffer.from(`\ufeff${TEXT}`),
    little,
    big,
    marked([0xff, 0xfe], little),
    marked([0xfe, 0xff], big),
  ]) {
    assert.deepEqual(decodeFile(bytes), { text: TEXT });
  }
});

test("Windows code pages are told apart, and the guess is told", () => {
  const cyrillic = decodeFile(Buffer.from([0xf1, 0xf2, 0xf0, 0xee, 0xff, 0x20, 0x32, 0x20, 0xe2, 0x20, 0x45, 0x35]));
  assert.equal(cyrillic.text, "строя 2 в E5");
  assert.match(cyrillic.doubt, /Windows-1251/);
  const western = decodeFile(Buffer.from("\xc7hero\xf1, Thain\x92s", "latin1"));
  assert.equal(western.text, "Çheroñ, Thain’s");
  assert.match(western.doubt, /Windows-1252/);
});

const EVERY_BYTE = Uint8Array.from(Array(256).keys());

/** The text in a code page, without the characters that it lacks. */
function encoded(text, encoding) {
  const characters = new TextDecoder(encoding).decode(EVERY_BYTE, { stream: true });
  const kept = [...text].filter((character) => characters.includes(character));
  return { text: kept.join(""), bytes: Uint8Array.from(kept, (character) => characters.indexOf(character)) };
}

test("prose is read in each Cyrillic code page", () => {
  const prose = `Здравейте, това са заповедите ми за този ход. Ако не стигнат парите за всичко, то на първо място са
    корабите, а после и влиянието. Не съм сигурен, че правилно съм разбрал как се продава на пазара.`;
  for (const encoding of ["windows-1251", "KOI8-R", "ISO-8859-5"]) {
    const { text, doubt } = decodeFile(encoded(prose, encoding).bytes);
    assert.equal(text, prose);
    assert.match(doubt, RegExp(encoding, "i"));
  }
});

test("every Bulgarian paragraph of the manual reads back from Windows-1251, in capitals too", () => {
  const paragraphs = textOf("docs/sectors.bg.md").split("\n\n");
  for (const paragraph of paragraphs.flatMap((text) => [text, text.toUpperCase()])) {
    const { text, bytes } = encoded(paragraph, "windows-1251");
    if (/[а-я]{2}/i.test(text)) assert.equal(decodeFile(bytes).text, text);
  }
});

// When chardet learns one of these, the lines of encodings.ts that stand in for it can go.
test("what chardet misses is read all the same", () => {
  const letter = "Hello again, and thanks for the quick report on the last turn. Here are the orders for this one:";
  for (const order of ["строя 2 фрегати в E5", "пас", `${letter}\ngive Мария 5 credits`]) {
    const { bytes } = encoded(order, "windows-1251");
    assert.notEqual(detect(bytes), "windows-1251");
    assert.equal(decodeFile(bytes).text, order);
  }
  assert.notEqual(detect(little), "UTF-16LE");
  assert.equal(decodeFile(little).text, TEXT);
});

test("what is not a whole text is refused", () => {
  assert.throws(() => decodeFile(little.subarray(0, -1)), { code: "not-text" });
  assert.throws(() => parseFile('{"game": "hi'), { code: "not-json", message: /cut short/ });
  assert.throws(() => parseFile('// mine\n{"game": "hive"}'), { code: "not-json", message: /damaged/ });
  assert.throws(() => parseFile(" \r\n"), { code: "not-json", message: /empty/ });
});

test("a stray zero byte does not make a file UTF-16, wherever it stands", () => {
  for (const text of ["pass\n", "buy 1 army at L8\n", "buy 12 armies at L8\n", TEXT])
    for (let at = 0; at <= text.length; at++)
      assert.throws(() => decodeFile(Buffer.from(`${text.slice(0, at)}\0${text.slice(at)}`)), { code: "not-text" });
});

test("a file may hold JSON or a link", () => {
  const value = { game: "hive" };
  for (const text of [
    '{\r\n  "game": "hive"\r\n}\r\n',
    `https://example.org/#${encodeState(value)}\r\n`,
    '```json\n{"game": "hive"}\n```\n',
    '[code]{"game": "hive"}[/code]',
    `[url]x#${encodeState(value)}[/url]`,
  ]) {
    assert.deepEqual(parseFile(text), value);
  }
});
