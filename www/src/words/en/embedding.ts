export const en = {
  title: "Embed this battle",
  waitForOdds: "The odds are still being worked out…",
  way: "Way to embed",
  levels: { script: "Script", iframe: "Iframe", static: "Picture and text" },
  forScripts: "For a site that lets you add a script.",
  forFrames: "For a host that strips scripts but allows frames.",
  forForums: (picture: string) =>
    `For forums and hosts that allow neither. Upload the picture, and put its address in place of ${picture}.`,
  otherOrigin:
    "If your post is on another domain than the files, their host must send the header Access-Control-Allow-Origin: *. GitHub Pages does. The iframe needs no header.",
  resizing: "Let the frame grow and shrink",
  resizingHint:
    "The frame tells your page how high it needs to be. If your theme can run a script, add this to it once.",
  resizer: "Script that resizes the frame",
  layout: "Layout",
  layouts: { whole: "Whole calculator", compact: "Compact", card: "Card" },
  noAddress:
    "This copy of Turnwright has no public address. Unpack these files into one folder on the web, and give that folder's address.",
  downloadFiles: "Download the files",
  needsNetwork: "These files need the network.",
  folder: "Address of the folder",
  format: "Format",
  downloadPicture: "Download the picture",
  readonly: "Readers cannot edit it",
  code: "Code to paste",
  copyCode: "Copy the code",
  preview: "Preview",
  openBattle: "Open this battle in Turnwright",
};
