/** Links from within a game to its rules. They carry its house rules, and name what is to be explained, not a place. */

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { type Problem, type Report, renderReport, type Topic } from "turnwright";
import { type Ruled, rulesAddress } from "../../store/rules-address.js";
import { addStyles } from "../../ui/styles.js";
import type { Words } from "../../words/language.js";
import { ruleLinkWords } from "../../words/rule-link.js";
import styles from "./rule-link.css";

addStyles(styles);

/** It opens in a tab of its own, so that the reader keeps their place. */
export function ruleLink(ruled: Ruled, about: { problem: Problem["code"] } | { topic: Topic }, words: Words) {
  const { rule } = ruleLinkWords[words.language];
  return html`<a class="rule-link" href="${rulesAddress(ruled, words)}&${new URLSearchParams(about)}" target="_blank"
    aria-label=${rule} title=${rule}></a>`;
}

/** A turn's report, with such a link at the end of each line that has a topic. The engine escapes all text in it. */
export function linkedReport(report: Report, audience: string | null, words: Words) {
  const { rule } = ruleLinkWords[words.language];
  const link = (topic: string) =>
    `<a class="rule-link" href="${rulesAddress(report, words)}&topic=${topic}" target="_blank" aria-label="${rule}" title="${rule}"></a>`;
  const markup = renderReport(report, { format: "html", audience, language: words.language, topics: true })
    .replace(/ data-topic="([\w-]+)">([^<]*)/g, (_, topic, line) => `>${line}${link(topic)}`)
    // A wide table scrolls, so the keyboard must be able to reach it.
    .replaceAll("<table>", '<table tabindex="0">');
  return html`<div class="prose">${unsafeHTML(markup)}</div>`;
}
