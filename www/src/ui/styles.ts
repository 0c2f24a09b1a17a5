/** Style sheets made by script, which a host's content security policy does not stop. */

export function sheetOf(...styles: (string | undefined)[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.join("\n"));
  return sheet;
}

const added: string[] = [];
const followers = new Set<(text: string) => void>();

/** A module calls it once as it loads, so that its styles arrive with its code. */
export function addStyles(...styles: (string | undefined)[]): void {
  const text = styles.join("\n");
  added.push(text);
  for (const follow of followers) follow(text);
}

/** All that modules have added so far. */
export function addedStyles(): string[] {
  return added;
}

/** Gives the page the styles that modules have added, and those that they add later. */
export function stylePage(): void {
  const adopt = (text: string) => document.adoptedStyleSheets.push(sheetOf(text));
  added.forEach(adopt);
  followers.add(adopt);
}
