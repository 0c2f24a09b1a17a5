/** Hive alone: one island, on which the nations soon meet. */

import { lessonWords } from "../../words/lessons.js";
import { type Lesson, marks, type SoloPage, travels } from "../solo.js";
import { GROUND } from "./hexes.js";

const [COLUMNS, ROWS] = [26, 17];

/** A whole map of sea, with that land at a column and a row, which count from 0. */
function mapWith(land: string[], column: number, row: number): string[] {
  const line = (part = "") => (GROUND.sea.repeat(column) + part).padEnd(COLUMNS, GROUND.sea);
  return Array.from({ length: ROWS }, (_, at) => line(land[at - row]));
}

const ISLAND = [
  "~~...~~..~",
  "~........~",
  "..........",
  "....~.....",
  ".....~....",
  "..........",
  "~........~",
  "~..~~...~~",
];
/** More than these get a world of continents. */
const MOST_ON_THE_ISLAND = 4;

const ISLET = ["..~~~", ".....", ".~..."];
const UNCLAIMED = ["K7", "L7", "K8", "K9", "N9", "O9"];

const lesson: Lesson<"hive"> = {
  setup: (learner, rival) => ({
    game: "hive",
    map: mapWith(ISLET, 10, 6),
    houseRules: { victory: "all-capitols", startingCredits: 5 },
    players: [
      { name: learner, capitol: "L8" },
      { name: rival, capitol: "O8" },
    ],
  }),
  changes: (learner, rival) => [
    { op: "set-owner", hex: "M8", player: learner },
    { op: "set-owner", hex: "M9", player: learner },
    { op: "set-owner", hex: "N8", player: rival },
    { op: "set-units", hex: "M8", armies: 8 },
    { op: "set-units", hex: "M9", armies: 6 },
    { op: "set-units", hex: "O8", armies: 3 },
  ],
  chapters(language) {
    const { land, war, capitol } = lessonWords[language].hive;
    return [
      {
        ...land,
        tasks: [
          { text: land.buy, example: "buy 2 armies at L8", places: ["L8"], wants: marks("recruit") },
          {
            text: land.claim,
            example: "move 1 army from L8 to K8",
            places: ["L8", "K8"],
            wants: travels("move", ...UNCLAIMED),
          },
        ],
        rival: "move 2 armies from O8 to N8",
      },
      {
        ...war,
        tasks: [
          { text: war.build, example: "build a town at M8", places: ["M8"], wants: marks("build") },
          {
            text: war.attack,
            example: "attack N8 with all from M8 and M9",
            places: ["N8", "M8", "M9"],
            wants: travels("attack"),
          },
        ],
        rival: "",
      },
      {
        ...capitol,
        tasks: [
          {
            text: capitol.attack,
            example: "attack O8 with all from N8",
            places: ["O8", "N8"],
            wants: travels("attack", "O8"),
          },
        ],
        rival: "",
      },
    ];
  },
};

export const soloPage: SoloPage<"hive"> = {
  usualPlayers: 2,
  terms: (players) => ({
    map: players > MOST_ON_THE_ISLAND ? undefined : mapWith(ISLAND, 8, 4),
    houseRules: { victory: "all-capitols", startingCredits: 6, turnLimit: 30 },
  }),
  charted: "provinces",
  lesson,
};
