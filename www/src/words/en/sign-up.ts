export const en = {
  invited: (game: string) => `You are invited to a game of ${game}`,
  howToPlay: "How to play",
  playing: "Who plays",
  nobodyYet: "Be the first to sit down",
  seatsLeft: (left: number, seats: number) => `${left} of ${seats} seats free`,
  entries: "Entries",
  event: (title: string) => `${title}: sign up`,

  yourSeat: "Your seat",
  you: "You",
  name: "Your name in the game",
  colour: "Your colour",
  ownColour: "A colour of your own",
  /** In the order of the engine's colours. */
  colours: [
    "Vermilion",
    "Blue",
    "Green",
    "Pink",
    "Amber",
    "Sky blue",
    "Violet",
    "Brown",
    "Crimson",
    "Olive",
    "Teal",
    "Grey",
  ],
  colourOf: (colour: string, player: string) => `${colour}, which ${player} has`,
  anyStart: "Start left to the GM",
  ships: (count: number) => (count === 1 ? "1 ship" : `${count} ships`),
  names: "Name what your empire starts with, if you like.",
  start: {
    heading: "Where you start",
    hint: "Tap the map to start there. If you leave it to the GM, you may start elsewhere than is shown.",
    leave: "Leave it to the GM",
  },

  needsName: "Give yourself a name first.",
  copy: "Copy my entry",
  status: {
    new: "Send the link to the GM, as a reply to their post. This page sends nothing.",
    copied: "Copied. Now paste it in a reply to the GM.",
    changed: "Your entry has changed. Copy it, and send it again.",
  },

  clash: {
    game: (rules: string, title?: string | null) =>
      `This entry is for ${title ? `“${title}”, ` : ""}a game of ${rules}.`,
    invitation: (title?: string | null) => `This entry answers another invitation${title ? `, to “${title}”` : ""}.`,
    full: "Every seat is taken.",
    name: (rival: string) => `There is a player called ${rival} already.`,
    color: (rival: string) => `${rival} has that colour.`,
    start: (rival: string, place: string) => `${rival} starts at ${place}.`,
  },

  entry: {
    heading: (game: string) => `An entry for a game of ${game}`,
    about:
      "This link asks for a seat. The GM pastes it into the game's setup, under “Sign-up”. This browser is not setting that game up.",
    toSetup: "Go to setup",
  },
};
