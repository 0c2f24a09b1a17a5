/** Sectors alone. */

import { lessonWords } from "../../words/lessons.js";
import { type Lesson, marks, type SoloPage, travels } from "../solo.js";

/** Settling D4 draws the planets level, and only the fall of F5 then takes the lead from 6 to 10. */
const lesson: Lesson<"sectors"> = {
  setup: (learner, rival) => ({
    game: "sectors",
    map: {
      C4: ["food", "food"],
      D4: ["metal", "energy"],
      D6: ["food"],
      F5: ["food", "metal", "energy", "metal-energy"],
    },
    players: [
      { name: learner, home: "D5" },
      { name: rival, home: "G4" },
    ],
  }),
  changes: (learner, rival) => [
    { op: "set-owner", sector: "C4", player: learner, structure: "post" },
    { op: "set-owner", sector: "F5", player: rival, structure: "post" },
    { op: "set-ships", player: learner, sector: "D5", cruisers: 3, frigates: 2 },
    { op: "set-stock", player: learner, victoryPoints: 6, metal: 2, energy: 3, yen: 2 },
  ],
  chapters(language) {
    const { planets, fleet, battle, orders } = lessonWords[language].sectors;
    return [
      {
        ...planets,
        tasks: [
          { text: planets.settle, example: orders.settle, places: ["D4"], wants: marks("influence") },
          { text: planets.sell, example: orders.sell, places: [], wants: { group: "sell" } },
        ],
        rival: "pass",
      },
      {
        ...fleet,
        tasks: [
          { text: fleet.build, example: orders.build, places: ["D5"], wants: marks("recruit") },
          { text: fleet.move, example: orders.move, places: ["D5", "E5"], wants: travels("move", "E5", "E6") },
        ],
        rival: "move 1 frigate from G4 to F5",
      },
      {
        ...battle,
        tasks: [
          { text: battle.research, example: orders.research, places: [], wants: { group: "research" } },
          { text: battle.attack, example: orders.attack, places: ["E5", "F5"], wants: travels("attack", "F5") },
        ],
        rival: "pass",
      },
    ];
  },
};

export const soloPage: SoloPage<"sectors"> = {
  usualPlayers: 2,
  terms: () => ({ houseRules: { tradeLimit: 10, turnLimit: 25 } }),
  charted: "victoryPoints",
  lesson,
};
