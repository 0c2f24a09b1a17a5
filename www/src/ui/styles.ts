/** A style sheet made by script, which a host's content security policy does not stop. */
export function sheetOf(...styles: (string | undefined)[]): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.join("\n"));
  return sheet;
}
