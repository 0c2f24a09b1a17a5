// A small game of Galaxy II by letter.

import * as api from "turnwright";

export const letterTo = (empire, to) => api.describeEmpire(empire).outgoing.find((each) => each.to === to).letter;

/** Rome, who organises, has given Gaul a gift and attacked it. Gaul has answered, and Rome has yet to take that in. */
export function skirmish() {
  const players = [{ name: "Rome" }, { name: "Gaul" }];
  let organiser = api.newGalaxy({ game: "galaxy2", title: "Frozen", seed: "frozen", players }, { organiser: "Rome" });
  const founded = [
    api.foundEmpire(organiser, { name: "Rome", homeworld: "Roma" }),
    api.foundEmpire(organiser.galaxy, { name: "Gaul", homeworld: "Alesia" }, { seed: "frozen Gaul" }),
  ];
  const founding = letterTo(founded[1], null);
  for (const empire of founded) organiser = api.takeLetter(organiser, letterTo(empire, null)).file;
  organiser = api.publishWeek(organiser);
  const [post] = api.describeGalaxy(organiser).posts;
  let [rome, gaul] = founded.map((empire) => api.takeLetter(empire, post).file);
  rome = api.playDay(rome, "explore\ngive Gaul 2 food\nRoma Fleet attacks Alesia: 10 frigate");
  const attack = letterTo(rome, "Gaul");
  gaul = api.answerAttacks(api.playDay(api.takeLetter(gaul, attack).file, "add 4 squadrons to Alesia Fleet"));
  return { organiser, rome, gaul, founding, post, attack, defence: letterTo(gaul, "Rome") };
}
