export const en = {
  steps: {
    announce: "Post the game in your thread, so that the others can open it.",
    pickSeat: "Pick your seat. To watch, paste the thread.",
    watch: "Paste the thread to follow the game.",
    over: "The game is over.",
    write: "Give your orders, and seal them.",
    postSeal: "Post your seal in the thread, then paste the thread here.",
    awaitSeals: "Your seal is in. Paste the thread again when the others have posted.",
    postOpening: "All seals are in. Post your opening, then paste the thread here.",
    awaitOpenings: "Your opening is in. Paste the thread again when the others have posted.",
    postLeaving: "Post this line in the thread to leave the game, then paste the thread here.",
    absent: "This turn is played without you. Paste the thread to see it.",
    tooLate: "Others have opened, and no seal of yours counts. They must vote to go on without you this turn.",
    sealedElsewhere: "This browser cannot open your seal. Open the private link of the browser that sealed.",
  },
  short: {
    announce: "no GM",
    pickSeat: "no GM",
    watch: "no GM",
    over: "no GM",
    write: "to seal",
    postSeal: "post your seal",
    awaitSeals: "waiting for seals",
    postOpening: "post your opening",
    awaitOpenings: "waiting for openings",
    postLeaving: "leaving",
    absent: "no orders this turn",
    tooLate: "too late to seal",
    sealedElsewhere: "sealed elsewhere",
  },
  awaited: {
    seals: (names: string) => `Still to seal: ${names}.`,
    openings: (names: string) => `Still to open: ${names}.`,
  },

  giveOrders: "Give orders",
  seal: "Seal orders",
  sealAndCopy: "Seal and copy",
  beforeSealing: "Before you seal",
  sealing: "The seal binds you to these orders and shows nothing of them. This page sends nothing: you post the seal.",
  sealingAgain:
    "You have sealed this turn already. The new seal replaces the earlier one, but only if you post it before anybody opens.",
  sealedOrders: "Your sealed orders",
  sealedNothing: "You have sealed a turn with no orders.",
  noneSealedHere: "This browser has sealed nothing this turn.",
  revise: "Change and seal again",
  keepSealed: "Keep the sealed orders",
  storeBlocked: "This browser's store is full or blocked, so it cannot keep your side of the game.",

  copy: { postSeal: "Copy the seal", postOpening: "Copy the opening", postLeaving: "Copy the line" },
  copyPart: (part: number, of: number) => `Copy part ${part} of ${of}`,
  copyAgain: "Copy again",
  paste: "Paste the thread",
  pasteBox: "The thread, as it is",
  pasteHint: "Paste all of it, or a page at a time",
  pasted: {
    nothing: (turn: number) => `That had nothing new for turn ${turn}.`,
    lines: (count: number) => (count === 1 ? "Read 1 new line." : `Read ${count} new lines.`),
    played: (turn: number) => `Turn ${turn} is played.`,
  },
  forget: "Forget what was pasted",
  forgetWarning:
    "Forget the lines that you pasted for this turn, as when a post was deleted? Your own seal and opening are kept.",

  seats: (turn: number) => `Turn ${turn} in the thread`,
  statuses: {
    "to-seal": "to seal",
    sealed: "✓ sealed",
    opened: "✓ opened",
    skipped: "left out this turn",
    removed: "voted out",
    leaves: "leaves",
  },
  toOpen: "to open",
  doubts: {
    damaged: (name: string) => `A line of ${name} is cut short or changed. Paste it whole, or have it posted again.`,
    "other-position": (name: string) =>
      `${name} is playing this turn from another position. Each of you should paste the whole of the last turn again, or open the link of its post.`,
    "two-seals": (name: string) =>
      `${name} has posted different seals, and none counts. ${name} must paste the thread and seal once more.`,
    "late-seal": (name: string) => `A seal of ${name} was edited or came after an opening. It does not count.`,
    "disputed-seal": (name: string, witnesses: string) =>
      `The openings of ${witnesses} disagree about the seal of ${name}. See in the thread who changed something, and vote to go on without them.`,
    "false-opening": (name: string) => `An opening of ${name} does not fit the seals. It does not count.`,
    "late-opening": (name: string) =>
      `${name} opened, but the others voted to go on without them. The votes count, and the opening does not.`,
    "late-leaving": (name: string) => `${name} asked to leave too late for that turn, and can leave in the next.`,
  },
  strangeLine:
    "The thread has a line in your name that this browser did not make. If you did not post it, tell the others.",
  laterTurns: (turn: number) =>
    `The thread has gone on, but a part of turn ${turn} is missing here. Paste that page too.`,
  replayed: (turn: number) =>
    `The thread had more of turn ${turn} than this browser had read, so the turn came out otherwise. Check your orders.`,
  playedWithout: (name: string, voters: string) => `The turn was played without ${name}, by the vote of ${voters}.`,
  departures: "Who has left",

  vote: {
    open: "Vote…",
    heading: (name: string) => `Go on without ${name}`,
    how: (name: string, needed: number) =>
      `Paste the thread first, in case ${name} has posted. Then copy your vote and post it. It takes ${needed === 1 ? "1 vote" : `${needed} votes of one kind`}, and a vote cannot be taken back.`,
    skip: "Copy a vote for this turn",
    remove: "Copy a vote to put them out",
    toSkip: (voters: string, count: number, needed: number) => `To go on without, ${count} of ${needed}: ${voters}`,
    toRemove: (voters: string, count: number, needed: number) => `To put out, ${count} of ${needed}: ${voters}`,
  },
  leave: {
    open: "Leave the game",
    warning: "Leave this game for good? You resign once you post the line in the thread.",
    copy: "Copy the line",
    stay: "I have not posted it: stay",
  },

  postGame: "Post the game",
  postEnd: "Post the result",
  postTurn: (turn: number) => `Post turn ${turn}`,
  linkForAll: "The link for everybody",
  goToTurn: (turn: number) => `Go to turn ${turn}`,
  link: {
    ahead: (linked: number, own: number) =>
      `This link is at turn ${linked}, and this browser at turn ${own}. Paste the thread, and the page works out the way there itself.`,
    differs: (turn: number) =>
      `This link has another position at turn ${turn} than this browser reached. Paste the last turn again, or ask who made the link.`,
    take: "Trust the link instead",
  },

  side: {
    heading: "Play on in another browser",
    how: "This holds your sealed move. Open it there, and show it to nobody. After you seal again, take a new one.",
    copy: "Copy my private link",
    save: "Save it as a file",
    offered: (name: string) => `This private link carries the side of ${name}. Take it only if you made it yourself.`,
    take: "Take this side",
    damaged: "The side in this private link was changed on its way. Copy it again.",
  },
};
