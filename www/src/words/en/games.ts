export const en = {
  heading: "Games",
  blocked: "This browser's store is blocked, so games last only while this tab is open. Export them.",
  turn: (turn: number) => `turn ${turn}`,
  week: (week: number) => `week ${week}`,

  byLetter: "Played by letter",
  organising: "You organise it",
  deleteFileWarning: (name: string) =>
    `Delete your file of ${name}? Nobody else has it, so without a saved copy you cannot play on.`,
  playing: "Games you play",
  seat: (player: string) => `as ${player}`,
  watching: "watching",
  over: "over",
  underWay: "under way",
  withoutGm: "without a GM",
  forgetSideWarning: (name: string) =>
    `Forget “${name}”? Without its links you cannot go on, and a seal that you have not opened may be lost.`,
  handedIn: "orders copied",
  forget: "Forget",
  forgetGame: "Forget the game",
  forgetWarning: (name: string) =>
    `Forget “${name}”, with your past turns and orders? The GM's links will still open it.`,

  running: "Games you run",
  signingUp: "signing up",
  signedUp: (count: number) => (count === 1 ? "1 player so far" : `${count} players so far`),
  messages: (count: number) => (count ? `orders in from ${count}` : "no orders in"),
  changed: (time: string) => `changed ${time}`,
  copy: (title: string, copy: number, copies: number) => `${title} (copy ${copy} of ${copies})`,
  sharedDice: "Copies of a game share their dice: a turn resolved in one shows the luck of that turn in all.",
  export: "Export",
  delete: "Delete",
  deleteGame: "Delete the game",
  deleteWarning: (name: string) => `Delete “${name}” from this browser? Only an exported file can bring it back.`,
  startNew: "Run a new one",
  importFile: "Import a campaign file",

  import: {
    secret:
      "Secret: this is the whole game, with every hidden order and all its future dice. It is for the GM alone until the game is over.",
    namesake: (turn: number) => `This browser already has this game, at turn ${turn}. It stays as it is.`,
    openNamesake: "Open that one",
    save: "Save it in this browser",
    saveCopy: "Save it as another copy",
  },
};
