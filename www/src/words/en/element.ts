export const en = {
  openOnSite: "Open in Turnwright",
  forbidden: "This page does not allow WebAssembly, so Turnwright cannot run here.",
  notIn: (folder: string) =>
    `Turnwright could not be downloaded from ${folder}. If its files are elsewhere, name their folder in this element's “base” attribute. From another origin they need the header Access-Control-Allow-Origin.`,
  siteUnreachable: "Turnwright could not be downloaded. Check the connection, and reload the page.",
};
