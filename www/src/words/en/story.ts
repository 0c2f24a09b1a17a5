export const en = {
  start: "The start",
  turn: (turn: number) => `Turn ${turn}`,
  after: (turn: number) => `After turn ${turn}`,
  play: "Play",
  pause: "Pause",
  previous: "Previous turn",
  next: "Next turn",
  timeline: "Turn",
  tapToMove: "Tap to explore",
  show: "Show",
  panels: { headlines: "Headlines", standings: "Standings", report: "Report" },
  quiet: "There is no public news of this turn.",
  working: "Working",
  back: "‹ Headlines",
  openBattle: "Open in the calculator",
  refusals: {
    nothing: "Give this element a game's link in “state”, or the address of its public history in “src”.",
    noGame: "This is not a position, a turn or a public history. For a battle, use turnwright-battle.",
    wholeGame:
      "This is a whole game, with its secrets and its future dice, so it is not shown. Take it off this page, and use Embed or the public history instead.",
    privateView:
      "This is one player's private view, so it is not shown. Take it off this page, and use Embed or the public link instead.",
    unreachable: (file: string) =>
      `${file} could not be fetched. From another origin it needs the header Access-Control-Allow-Origin.`,
    answered: (file: string, status: number) => `${file} could not be fetched: its host answered ${status}.`,
    noTurn: (asked: string, first: number, last: number) =>
      `“turn” asks for ${asked}, and this has ${first === last ? `only turn ${first}` : `turns ${first} to ${last}`}.`,
    noHexes: (hexes: string) => `“area” names what is not on the map: ${hexes}.`,
  },
  embed: {
    title: "Embed this game",
    span: "How much",
    spans: { position: "This position", turn: "This turn", game: "The whole game" },
    caption: "Caption",
    area: "Part of the map: two corner hexes, as in A1 E3",
    strays: (hexes: string) => `The map has no ${hexes}, so the code shows all of it.`,
    wholeMap: "The whole map",
    publicOnly: "The code holds only what the public may know.",
    useFile: "Download the public history instead, and name that file in the element's “src”.",
    openGame: "Open this game in Turnwright",
  },
};
