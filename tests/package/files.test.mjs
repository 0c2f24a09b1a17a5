import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeFile, encodeState, parseFile } from "turnwright";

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

test("what is not a whole text is refused", () => {
  assert.throws(() => decodeFile(little.subarray(0, -1)), { code: "not-text" });
  assert.throws(() => parseFile('{"game": "hi'), { code: "not-json", message: /cut short/ });
  assert.throws(() => parseFile('// mine\n{"game": "hive"}'), { code: "not-json", message: /damaged/ });
  assert.throws(() => parseFile(" \r\n"), { code: "not-json", message: /empty/ });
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
