export const en = {
  sealStep: (sealer: string) =>
    `Step 1 of 3, for ${sealer}: write your move and seal it. The link that you send shows nothing of it, and binds you to it.`,
  answerStep: (answerer: string, sealer: string) =>
    `Step 2 of 3, for ${answerer}: the move of ${sealer} is sealed and can no longer change. Answer it with yours.`,
  openStep: (answerer: string) => `Step 3 of 3: send this to ${answerer}, who will see the same.`,
  seal: "Seal it",
  answer: "Answer",
  setUpFirst: "Set a game up first",
  fingerprint: "The seal's fingerprint",
  send: (to: string) =>
    `Send this link to ${to}. Open their reply in this browser, which keeps your side, or carry that over first.`,
  linkFor: (to: string) => `The link for ${to}`,
  holds: "The seal holds: neither move was changed.",
  stranger:
    "This browser took no part in this exchange. If you did, a new seal may have been put in place of the one you answered: compare the fingerprints.",
  altered:
    "This is not a position that this browser reached in this game. Unless you played the last turn elsewhere, it was changed.",
  nextTurn: (turn: number, player: string) => `Write turn ${turn} as ${player}`,
  awaitTurn: (turn: number, player: string) => `${player} seals turn ${turn}, and sends you its link.`,
  played: "This turn has been played.",
  wasSealed: "You have sealed this turn already. This is the link that binds you.",
  secondSeal: (sealer: string) =>
    `This is a second seal for this turn. If the first was answered, ${sealer} made this one knowing that answer.`,
  elsewhere: (sealer: string) =>
    `This link is for ${sealer}, and another browser holds that side. Open it there, or take “Copy my private link” there and open that here first.`,

  battle: {
    heading: "A Galaxy II battle without a GM",
    sides: { sealer: "the attacker", answerer: "the defender" },
    plan: { sealer: "The attacker's plan", answerer: "The defender's plan" },
    kind: "Kind of battle",
    kinds: { army: "Armies", fleet: "Fleets" },
    of: { army: "A battle of armies.", fleet: "A battle of fleets." },
    readAs: "Read as",
  },

  refusals: {
    storeBlocked: "This browser's store is full or blocked, so it cannot keep your side of the exchange.",
    bareSeal: "This is a bare seal, and not a step of a game without a GM.",
    noSide: "The side in this private link was changed on its way. Copy it again.",
    lacksMove: "This link lacks one of the two moves.",
    answerChanged: "The answer in this link is not the one that was given to this seal: it was changed.",
    unfit: "A game without a GM needs two players and an open board.",
  },
};
