/** GALAX alone: a skirmish, on a map small enough that the fleets are in range by the second turn. */

import type { Marking } from "turnwright";
import { lessonWords } from "../../words/lessons.js";
import { type Lesson, marks, type SoloPage } from "../solo.js";

const aimsAt = (hex: string) => (marking: Marking) => marking.kind === "aim" && marking.at === hex;

/** The gunboat flies from 0701 to 0707 in the lesson's three turns. */
const FLIGHT = "Wasp: 2";

const lesson: Lesson<"galax"> = {
  setup: (learner, rival) => ({
    game: "galax",
    scenario: "custom",
    points: 20,
    map: { columns: 9, rows: 10 },
    players: [
      {
        name: learner,
        ships: [
          {
            name: "Hawk",
            hull: "cruiser",
            hex: "0508",
            facing: "N",
            weapons: ["laser", "laser", "launcher"],
            nukes: 2,
          },
        ],
      },
      {
        name: rival,
        ships: [
          { name: "Mule", hull: "transport", hex: "0404", facing: "S", weapons: [] },
          { name: "Wasp", hull: "gunboat", hex: "0701", facing: "S", weapons: ["laser"] },
        ],
      },
    ],
  }),
  changes: (_, rival) => [{ op: "set-ship", player: rival, ship: "Mule", hits: 2 }],
  chapters(language) {
    const { course, guns, guess } = lessonWords[language].galax;
    return [
      {
        ...course,
        tasks: [{ text: course.move, example: "Hawk: move to 0506", places: ["0508", "0506"], wants: marks("course") }],
        rival: FLIGHT,
      },
      {
        ...guns,
        tasks: [
          {
            text: guns.fire,
            example: "Hawk: 2 lasers at 0404",
            places: ["0404", "0506"],
            wants: aimsAt("0404"),
            matters: ({ world }) => world.ships.some(({ name }) => name === "Mule"),
          },
        ],
        rival: FLIGHT,
      },
      {
        ...guess,
        tasks: [
          {
            text: guess.fire,
            example: "Hawk: nuke at 0707",
            places: ["0707", "0705", "0506"],
            wants: aimsAt("0707"),
            matters: ({ world }) => world.ships.some(({ name }) => name === "Wasp"),
          },
        ],
        rival: FLIGHT,
      },
    ];
  },
};

export const soloPage: SoloPage<"galax"> = {
  usualPlayers: 2,
  terms: (players) => ({
    scenario: "skirmish",
    map: players > 2 ? undefined : { columns: 16, rows: 16 },
    turnLimit: 25,
  }),
  charted: "hits",
  lesson,
};
