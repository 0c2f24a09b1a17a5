/** Galaxy II's own screen. The game is played in English only. */

const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const UNITS = { army: "battalion", fleet: "squadron" };
type Kind = keyof typeof UNITS;

/** For each kind of order: the name of its menu, and what goes before an offer's label outside that menu. */
const groups: Record<string, [menu: string, verb?: string]> = {
  defend: ["Defend"],
  withdraw: ["Withdraw"],
  "fall-back": ["If beaten, fall back"],
  collect: ["Collect", "Collect"],
  grow: ["Grow"],
  colonize: ["Colonize"],
  explore: ["Explore"],
  build: ["Build", "Build"],
  recruit: ["Recruit", "Add"],
  upgrade: ["Upgrade", "Add"],
  attack: ["Attack", "Attack"],
  blockade: ["Blockade", "Blockade"],
  load: ["Board", "Board"],
  move: ["Move", "Move to"],
  migrate: ["Move people", "Move people to"],
  research: ["Research", "Research"],
  recon: ["Spy", "Spy on"],
  govern: ["Change government", "Switch to"],
  accept: ["Accept"],
  give: ["Give", "Give"],
  demolish: ["Demolish", "Demolish"],
  standing: ["Standing orders"],
};

export const say = {
  groups,
  galaxy: "The galaxy",
  day: (day: number, weekday: string) => `Day ${day}, ${weekday}`,
  whose: "Empire to show",
  parts: "Parts of the empire",
  tabs: { planets: "Planets", forces: "Forces", research: "Research", rivals: "Rivals" },
  owned: (owner: string, name: string) => `${owner}'s ${name}`,
  ordersHere: (count: number) => counted(count, "order"),
  nothingMore: "Nothing more can be ordered here today.",
  age: (days: number) => (days ? `${counted(days, "day")} old` : "today"),

  // Affairs
  attacks: (attacker: string, kind: Kind, site: string) =>
    `${attacker} ${kind === "army" ? "invades" : "attacks above"} ${site}`,
  thisMorning: "It is fought this morning, before all else.",
  answer: "Answer",
  answered: "Answered",
  byDefault: "Without an answer your standing orders hold, or else your strongest force there fights, evenly split.",
  offered: (from: string, gives: string, wants: string) => `${from} offers ${gives} for ${wants}`,
  youOffer: (to: string, gives: string, wants: string) => `You offer ${to} ${gives} for ${wants}`,
  consider: "Reply",
  lends: (lender: string, resource: string, borrower: string) => `${lender} lends ${resource} to ${borrower}.`,
  planet: (name: string) => `planet ${name}`,
  loanOf: (resource: string) => `a loan of ${resource}`,
  and: " and ",
  missed: (days: number) => `${counted(days, "missed day")} to make up`,
  makeUp: "Make up",
  capped: "The planet cap is reached: exploring finds no planets this week.",

  // Planets
  government: "Government",
  population: (count: number) => `population ${count}`,
  uncolonized: "Uncolonized",
  noBuildings: "No buildings",
  blockaded: "Blockaded",
  waits: "Its battle waits for a letter",
  enemyAbove: "Enemy above",
  blockadedBy: (fleet: string) => `Blockaded by ${fleet}.`,
  inOrbit: (fleet: string) => `In orbit: ${fleet}.`,
  standingOrders: "Standing orders",
  matters: {
    defend: "If attacked, defend",
    withdraw: "If attacked, withdraw",
    "fall-back": "If beaten, fall back",
    respawn: "If destroyed, respawn",
    "give-up": "If population falls, give up",
  },
  at: (site: string) => `at ${site}`,
  with: (force: string) => `with ${force}`,
  to: (refuge: string) => `to ${refuge}`,

  // Forces
  size: (count: number, kind: Kind) => counted(count, UNITS[kind]),
  columns: (count: number) => counted(count, "column"),
  destroyed: "destroyed, waiting to return",
  aboard: (fleet: string) => `aboard ${fleet}`,
  stands: (kind: Kind, site: string) => `${kind === "army" ? "on" : "above"} ${site}`,
  blockading: (site: string) => `blockading ${site}`,
  homeless: (kind: Kind) => `No ${kind === "army" ? "barracks" : "starbase"}`,
  raisedToday: "Raised today",
  noOrder: "No order",
  noForces: "No armies or fleets. A barracks or a starbase raises one.",
  alsoAbove: (fleet: string, site: string) => `${fleet} is also above ${site}.`,

  // Research
  branches: { army: "Armies", fleet: "Fleets" },
  classes: "columns",
  upgrades: "upgrades",
  pricesNote: "Prices are in science, less your unique resources.",
  states: { known: "known", ordered: "ordered", open: "can be researched", closed: "not yet" },
  science: (price: number, listed: number) => `${price} science${price === listed ? "" : `, listed at ${listed}`}`,
  allows: (columns: number) => `Lets a force fight in ${counted(columns, "column")}.`,
  bonus: (attack: number, defense: number) => `+${attack} attacking, +${defense} defending.`,
  fitting: (energy: number, needs: string | undefined) =>
    `Fitting it costs ${energy} energy${needs ? `, and needs ${needs}` : ""}.`,
  after: (earlier: string) => `${earlier} comes first.`,
  cannotResearch: "It needs that much science, and a laboratory that is free today.",

  // Rivals
  report: (day: number, age: string) => (day ? `Friday's report, ${age}` : "As they began"),
  holdings: (planets: number, armies: number, fleets: number) =>
    `${counted(planets, "planet")}, ${counted(armies, "army", "armies")}, ${counted(fleets, "fleet")}`,
  theEmpire: "The empire",
  noFinding: "Recon has not looked at it.",
  found: (age: string) => `Recon, ${age}`,
  forcesThere: (names: string) => `Forces: ${names || "none"}`,
  attackWith: (force: string) => `Attack with ${force}`,
  blockadeWith: (force: string) => `Blockade with ${force}`,
  giveTo: (rival: string) => `Give to ${rival}`,
  news: "The week's news",
  happened: (day: number, player: string, what: string, site: string) => `Day ${day}: ${player} ${what} ${site}.`,
  happenings: {
    "fleet-won": "won the orbit of",
    "fleet-beaten": "was beaten above",
    "army-won": "won a battle on",
    "army-beaten": "was beaten on",
    declined: "was refused battle above",
    blockaded: "blockaded",
    "blockade-ended": "no longer blockades",
    captured: "took",
    died: "starved to death",
  },

  // A battle plan
  plan: "Battle plan",
  column: (number: number) => `Column ${number}`,
  upgradeOf: (number: number) => `Upgrade of column ${number}`,
  noUpgrade: "None",
  guessed: (day: number) => `Their side is a guess: what recon saw on day ${day}, evenly split.`,
  unseen: "Recon has not seen their force. A starting one stands in for it, and the real one may be far stronger.",
  outcomes: { won: "won", lost: "lost" },
  verdict: (wins: boolean, yours: number, theirs: number) =>
    `Against this guess you ${wins ? "win" : "lose"}: ${yours} left to ${theirs}.`,
  advice: "Advice",
  bestReply: "Best reply",
  bestOutcome: (wins: boolean) => (wins ? "beats this guess" : "loses least"),
  unguessable: "Hard to guess",
  mixChance: (chance: string) => `${chance} against any plan`,
  mixHint: "drawn from the best mix",
  working: "working…",
};
