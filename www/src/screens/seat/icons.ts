import { html } from "lit-html";

/** Strokes on a square of 24. */
const PATHS = {
  thread: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5",
  letter: "M3 6h18v12H3zM3 7l9 7 9-7",
  news: "M5 4h14v16H5zM9 9h6M9 13h6M9 17h3",
  map: "M8 4h8l5 8-5 8H8l-5-8zM12 11v2",
  text: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  more: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  place: "M12 21c-4-5-6-8-6-11a6 6 0 0 1 12 0c0 3-2 6-6 11zM12 9v2",
  lamp: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  swords: "M4 4l15 15M20 4L5 19M14 18l4-4M10 18l-4-4",
};

export type Icon = keyof typeof PATHS;

export function icon(name: Icon) {
  return html`<svg class="seat-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
