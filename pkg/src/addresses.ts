/** The parts of the site's addresses that the page and the command both write. */

/** `&name=value`, escaped so that no forum or chat takes the value's end for its own punctuation. */
export function withParameter(name: string, value: string | undefined): string {
  if (!value) return "";
  return `&${name}=${encodeURIComponent(value).replace(/[!'()*.]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)}`;
}

/** A state, a report or a setup. */
export interface Ruled {
  game: string;
  houseRules?: unknown;
}

/** What opens a game's rules, with its house rules. */
export function rulesFragment({ game, houseRules }: Ruled): string {
  const own = Object.keys(houseRules ?? {}).length ? JSON.stringify(houseRules) : "";
  return `rules=${game}${withParameter("houseRules", own)}`;
}
