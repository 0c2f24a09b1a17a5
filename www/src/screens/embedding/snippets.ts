/** The code that an author pastes, for hosts that allow scripts, only iframes, or neither. */

import type { Markup } from "turnwright";

/** Whatever is being embedded. */
export interface Subject {
  /** Its element, such as `turnwright-battle`. */
  tag: string;
  /** The fragment of its link. */
  state: string;
  /** The element's other attributes. `true` is one that has no value. */
  attributes: Record<string, string | boolean | undefined>;
  /** One sentence, which stands in for the element and for the picture. */
  summary: string;
  picture: SVGSVGElement | undefined;
  /** The picture's file, without its ending. */
  pictureName: string;
  /** What the link under a picture and text says. */
  linkText: string;
  /** The paragraphs under that picture. */
  text(markup: Markup): string[];
}

export const inHtml = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A line that may hold players' names, as a paragraph in which none of it is taken for markup. */
export function paragraph(text: string, markup: Markup): string {
  return {
    html: `<p>${inHtml(text)}</p>`,
    markdown: text.replace(/[\\[\]<>`*_#|~&@]|^[-+]/g, "\\$&"),
    // BBCode has no escape that all forums know; a zero-width space unmakes a tag in most.
    bbcode: text.replace(/[[<]/g, "$&\u200b"),
    text,
  }[markup];
}

/** Those that are set, as `setAttribute` takes them. */
export function attributesOf({ attributes }: Subject): [name: string, value: string][] {
  return Object.entries(attributes).flatMap(([name, value]) => (value ? [[name, value === true ? "" : value]] : []));
}

export function scriptSnippet(subject: Subject, folder: string): string {
  const { tag, state, summary } = subject;
  const all = [...attributesOf(subject), ["base", folder], ["state", state]];
  const written = all.map(([name, value]) => (value ? `${name}="${inHtml(value)}"` : name));
  return `<script src="${inHtml(folder)}turnwright.js" defer></script>\n<${tag} ${written.join(" ")}>${inHtml(summary)}</${tag}>`;
}

/** The address of embed.html with that element in it. */
export function framePage({ tag, state }: Subject, folder: string, attributes: string[][] = []): string {
  const element = tag.replace("turnwright-", "");
  const all = element === "battle" ? attributes : [["element", element], ...attributes];
  const query = all.map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name)).join("&");
  return `${folder}embed.html${query && "?"}${query}#${state}`;
}

export function frameSnippet(subject: Subject, folder: string, height: number): string {
  const address = framePage(subject, folder, attributesOf(subject));
  return `<iframe src="${inHtml(address)}" title="${inHtml(subject.summary)}" width="100%" height="${height}" loading="lazy" style="border:0"></iframe>`;
}

/** What a host's own script needs, to keep each frame as high as its content. */
export const RESIZER = `addEventListener("message", ({ data, source }) => {
  if (data?.type !== "turnwright-resize") return;
  for (const frame of document.querySelectorAll("iframe"))
    if (frame.contentWindow === source) frame.height = data.height;
});`;

/** A table that is wider than the author's column scrolls inside it. */
const scrolling = (markup: string) =>
  markup.replaceAll("<table>", '<div style="overflow-x:auto"><table>').replaceAll("</table>", "</table></div>");

export function staticSnippet(subject: Subject, markup: Markup, link: string, image: string): string {
  const { summary, linkText } = subject;
  const around = {
    html: [
      `<p><img src="${image}" alt="${inHtml(summary)}" width="100%" style="max-width:480px"></p>`,
      `<p><a href="${inHtml(link)}">${linkText}</a></p>`,
    ],
    bbcode: [`[img]${image}[/img]`, `[url=${link}]${linkText}[/url]`],
    markdown: [`![${summary.replace(/[\\[\]<>`*_]/g, "\\$&")}](${image})`, `[${linkText}](${link})`],
    text: ["", `${linkText}: ${link}`],
  };
  const [picture, open] = around[markup];
  const text = subject.text(markup).map((part) => (markup === "html" ? scrolling(part) : part).trim());
  return [subject.picture && picture, ...text, open].filter(Boolean).join("\n\n");
}
