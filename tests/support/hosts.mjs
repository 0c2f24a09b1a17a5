// Other people's pages, for any of the elements. All here works on Playwright's pages and on Puppeteer's.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath } from "./browser.mjs";
import { serve } from "./server.mjs";

export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
  });
}

/** Runs `find` in the page until it gives something, and returns that. */
export async function until(page, find, argument) {
  for (const start = Date.now(); Date.now() - start < Number(process.env.PATIENCE_MS ?? 60_000); ) {
    const found = await page.evaluate(find, argument);
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  assert.fail(`never came true: ${find} of ${argument}`);
}

/**
 * Call once in a test file, after `useSite`. It gives a host on another origin than the site's.
 * `blog.post(body, headers)` publishes a page there and returns its address; `blog.script` is the site's script tag.
 */
export function useBlog(site) {
  const blog = {
    get script() {
      return `<script src="${site.host.url}turnwright.js" defer></script>`;
    },
    post(body, headers) {
      blog.pages["/post.html"] = { body: `<!doctype html><html lang="en"><title>A blog</title>${body}`, headers };
      return `${blog.origin}/post.html`;
    },
  };
  before(async () => Object.assign(blog, await serve(import.meta.dirname, "/nothing/")));
  after(() => blog.close());
  return blog;
}

const PROSE = `<p>${"A paragraph of the post runs on beside it. ".repeat(12)}</p>`;

/** Ten places for an element, each with the least and the most pixels that it may get of a page 1,000 wide. */
const PLACES = [
  ["a flex row", (element) => `<div class="flex">${element}</div>`, 600, 1000],
  ["a flex row with text", (element) => `<div class="flex">${PROSE}${element}</div>`, 260, 700],
  ["a float", (element) => `<div class="float">${element}</div>${PROSE}`, 600, 1000],
  ["a table cell", (element) => `<table><tr><td>${element}</td><td>Notes</td></tr></table>`, 600, 1000],
  ["a centred column", (element) => `<div class="flex column">${element}</div>`, 600, 1000],
  ["an inline block", (element) => `<span class="inline">${element}</span>`, 600, 1000],
  ["a narrow column", (element) => `<div class="narrow">${element}</div>`, 300, 300],
  ["a narrow flex row", (element) => `<div class="narrow flex">${element}</div>`, 300, 300],
  ["a narrow table", (element) => `<div class="narrow"><table><tr><td>${element}</td></tr></table></div>`, 290, 300],
  ["right-to-left text", (element) => `<div dir="rtl">${element}</div>`, 1000, 1000],
];

const LAYOUT = `body { width: 1000px; margin: 0 } section { display: flow-root } .flex { display: flex } .float { float: right }
  .column { flex-direction: column; align-items: center } .inline { display: inline-block } .narrow { width: 300px }`;

export const HOSTILE = `html { font-size: 40px } * { color: lime !important; font: italic 30px/3 cursive !important;
  letter-spacing: 5px !important; text-transform: uppercase; --paper: red; --ink: red }
  input, select, svg, button, details { display: none !important } *::before, *::after { content: none !important }`;

/** Notes what reaches the host: its shortcuts, and what its policy stops. */
const WATCHER = `var heard = [], stopped = [];
  for (const type of ["keydown", "keypress", "keyup"]) document.addEventListener(type, ({ key }) => heard.push(key));
  document.addEventListener("securitypolicyviolation", (event) => stopped.push(event.effectiveDirective));`;

/** The least that docs/embedding.md asks a policy to allow. */
export function strictPolicy(origin) {
  const policy = `default-src 'none'; style-src 'self'; img-src 'self'; script-src 'self' ${origin} 'wasm-unsafe-eval'; connect-src 'self' ${origin}`;
  return { "content-security-policy": policy };
}

/** Runs in the page. What the element in that section looks like, once it is drawn and no longer busy. */
function drawn(index) {
  const element = document.querySelector(`#place-${index} [data-tested]`);
  element.scrollIntoView();
  const frame = element.shadowRoot?.querySelector(".frame");
  if (!frame || frame.querySelector('[aria-busy="true"]')) return undefined;
  const { letterSpacing, fontStyle, textTransform, direction, backgroundColor } = getComputedStyle(frame);
  return {
    width: frame.offsetWidth,
    overflow: frame.scrollWidth - frame.clientWidth,
    look: [letterSpacing, fontStyle, textTransform, direction, backgroundColor === "rgb(255, 0, 0)"],
    text: frame.textContent,
  };
}

/**
 * Opens one post with ten elements in ten layouts, under a hostile stylesheet and a strict policy, and checks what
 * holds for any element. `elementAt(index)` gives each one's markup. Returns the text of each.
 */
export async function checkOnAnyPage(page, site, blog, elementAt) {
  blog.pages["/theme.css"] = { body: `${LAYOUT} ${HOSTILE}`, headers: { "content-type": "text/css" } };
  blog.pages["/theme.js"] = WATCHER;
  const marked = (index) => elementAt(index).replace(/^<[\w-]+/, "$& data-tested");
  const sections = PLACES.map(([, around], index) => `<section id="place-${index}">${around(marked(index))}</section>`);
  const head = `<meta charset="utf-8"><link rel="stylesheet" href="/theme.css"><script src="/theme.js"></script>`;
  await page.goto(blog.post(head + blog.script + sections.join(""), strictPolicy(site.host.origin)));

  const texts = [];
  for (const [index, [place, , least, most]] of PLACES.entries()) {
    const { width, overflow, look, text } = await until(page, drawn, index);
    assert.ok(least <= width && width <= most, `it is ${width} pixels wide in ${place}`);
    assert.equal(overflow, 0, `it overflows in ${place}`);
    assert.deepEqual(look, ["normal", "normal", "none", "ltr", false], place);
    texts.push(text);
  }
  // Such a policy forbids workers, and the element finds that out by trying.
  assert.deepEqual(await page.evaluate(() => stopped.filter((directive) => directive !== "worker-src")), []);

  await page.keyboard.press("k");
  await page.evaluate(() => {
    const root = document.querySelector("[data-tested]").shadowRoot;
    (root.querySelector("textarea") ?? root.querySelector("button, a")).focus();
  });
  for (const key of ["j", "/", "ArrowRight", "Escape"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => [...new Set(heard)]), ["k", "Escape"]);
  return texts;
}
