export const en = {
  headline: "Strategy games by post, with a referee built in",
  what: "Turnwright works the battles, reads the orders and resolves the turns of four forum games, in your browser and with no account.",
  firstGame: "Play a guided first game",
  theGames: "The games",
  picture: (game: string) => `A game of ${game} in progress`,
  players: (least: number, most: number) => `${least}–${most} players`,
  length: (from: number, to: number) => `about ${from}–${to} turns`,
  rules: "Rules",
  ways: { play: "Play now", calculator: "Work a battle", new: "Run a game" },

  yourGames: "Your games",
  manage: "Export or delete",
  roles: {
    running: "You run it",
    byLetter: "You play it by letter",
    organising: "You organise it",
    signingUp: "Players are signing up",
    playing: "You play by post",
    withoutGm: "Played without a GM",
    solo: "At this screen",
  },
  turn: (turn: number) => `turn ${turn}`,
  over: "over",
  goOn: "Go on",
  open: "Open",
  more: (count: number) => `${count} more`,
  startAnother: "Start another",

  uses: {
    players: {
      title: "Playing on a forum?",
      text: "Your GM's link opens the map, your news and a place to tap your orders in. It works on a phone, and offline.",
      link: "Open a link or a file",
    },
    gms: {
      title: "Running a game?",
      text: "Paste each message as it came, press Resolve, and copy a post made for your forum. Players can check the dice.",
      link: "Go to your games",
    },
    authors: {
      title: "Writing about one?",
      text: "Put a live battle, a map or a whole game into a blog post, with two lines of HTML.",
      link: "Read a game told that way",
    },
  },
};
