/** Galaxy II alone. Of two empires one holds two thirds of the planets within days, so four play. */

import type { Marking } from "turnwright";
import { lessonWords } from "../../words/lessons.js";
import type { Lesson, SoloPage } from "../solo.js";

/** An order of that group, by the planet or force `at` if that is given. */
const does = (group: string, at?: string) => (marking: Marking) =>
  marking.kind === "act" && marking.group === group && (!at || marking.at === at);

/** It starts on a Friday, whose report makes the rival's colony known. */
const lesson: Lesson<"galaxy2"> = {
  setup: (learner, rival) => ({
    game: "galaxy2",
    firstDay: "friday",
    players: [
      { name: learner, homeworld: "Terra", army: "Legion", fleet: "Home Fleet" },
      { name: rival, homeworld: "Byrsa", army: "Sacred Band", fleet: "Raiders" },
    ],
  }),
  changes: (learner, rival) => [
    { op: "add-planet", player: learner, planet: "Haven", type: "fertile" },
    { op: "add-building", player: learner, planet: "Terra", building: "laboratory" },
    { op: "add-planet", player: rival, planet: "Utica", type: "jungle", population: 2 },
    { op: "set-force", player: rival, force: "Raiders", battalions: 8 },
  ],
  chapters(language) {
    const { growth, arms, raid, conquest } = lessonWords[language].galaxy2;
    return [
      {
        ...growth,
        tasks: [
          { text: growth.collect, example: "Terra: collect all minerals", places: ["Terra"], wants: does("collect") },
          { text: growth.explore, example: "explore", places: ["Terra"], wants: does("explore") },
          { text: growth.colonize, example: "colonize Haven", places: ["Haven"], wants: does("colonize") },
        ],
        rival: "pass",
      },
      {
        ...arms,
        tasks: [
          {
            text: arms.recruit,
            example: "add 5 squadrons to Home Fleet",
            places: ["Home Fleet"],
            wants: does("recruit"),
          },
          { text: arms.research, example: "research Warp Drive", places: [], wants: does("research") },
        ],
        rival: "Raiders attacks Terra",
      },
      {
        ...raid,
        tasks: [
          { text: raid.defend, example: "defend Terra with Home Fleet", places: ["Terra"], wants: does("defend") },
          { text: raid.load, example: "load Legion onto Home Fleet", places: ["Legion"], wants: does("load") },
        ],
        rival: "pass",
      },
      {
        ...conquest,
        tasks: [
          {
            text: conquest.orbit,
            example: "Home Fleet attacks Utica",
            places: ["Home Fleet"],
            wants: does("attack", "Home Fleet"),
          },
          {
            text: conquest.invade,
            example: "Legion invades Utica",
            places: ["Legion"],
            wants: does("attack", "Legion"),
          },
        ],
        rival: "pass",
      },
    ];
  },
};

export const soloPage: SoloPage<"galaxy2"> = { usualPlayers: 4, terms: () => ({}), charted: "planets", lesson };
