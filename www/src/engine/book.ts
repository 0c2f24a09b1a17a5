/** A game's rules for players, as scripts/manual.ts makes them from docs/. */

/** In `html`, each heading and passage has its name in `data-place`, and links to others start with `#at=`. */
export type Part =
  /** A table names the `numbers` that it shows, by the first key of their paths. */
  | { kind: "text"; html: string; numbers?: string[] }
  | { kind: "diagram"; id: string; caption: string }
  | { kind: "example"; attacker: string; defender: string; rolls?: number[]; outcome: string };

export interface Heading {
  /** The same in every language. */
  id: string;
  title: string;
}

export interface Chapter extends Heading {
  sections: Heading[];
  parts: Part[];
}

export interface Books {
  en: Chapter[];
  bg?: Chapter[];
}
