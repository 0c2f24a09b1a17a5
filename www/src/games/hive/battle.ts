/** Hive's battle form. */

import type { CheckedBattle, Odds } from "turnwright";
import { countField, flagField, selectField } from "../../ui/fields.js";
import { calculatorWords } from "../../words/calculator.js";
import { hiveBattleWords } from "../../words/hive-battle.js";
import { estimate } from "../../words/language.js";
import type { BattlePage, FormContext, PictureContext, Role } from "../page.js";
import styles from "./battle.css";
import { forces } from "./forces.js";
import { countsIn, type Force, type Kind } from "./units.js";

type Context = FormContext<"hive">;

const KINDS: Kind[] = ["land", "exploration", "contest", "naval", "air"];

const defends = (kind: Kind, role: Role) => kind === "land" && role === "defender";
const enters = (kind: Kind, role: Role) => countsIn(kind).includes("armies") && !defends(kind, role);

const fightersOf = ({ armies = 0, cavalry = 0, destroyers = 0 }: Force) => armies + cavalry || destroyers;

/** The force with only what that kind of battle takes. If that leaves no fighters, its old ones change type. */
function converted(battle: CheckedBattle<"hive">, kind: Kind, role: Role): Force {
  const force = battle[role];
  const kept: Force = Object.fromEntries(countsIn(kind).map((key) => [key, force[key]]));
  const [fighter = "armies"] = countsIn(kind);
  const fliesAlone = !fightersOf(battle.attacker) && !fightersOf(battle.defender);
  if (!kept[fighter] && !kept.cavalry) kept[fighter] = (fliesAlone ? force.airwings : fightersOf(force)) || undefined;
  const directions = enters(kind, role) ? force.directions : undefined;
  return { ...kept, directions, fortress: defends(kind, role) ? force.fortress : undefined };
}

function kind({ battle, change, language }: Context) {
  const say = hiveBattleWords[language];
  const kinds = KINDS.map((id) => ({ id, name: say.kinds[id] }));
  return selectField(say.kind, battle.kind ?? "land", kinds, (kind) =>
    change({
      ...battle,
      kind,
      attacker: converted(battle, kind, "attacker"),
      defender: converted(battle, kind, "defender"),
    }),
  );
}

function side({ battle, change, description: { tables }, language }: Context, role: Role) {
  const say = hiveBattleWords[language];
  const [force, kind] = [battle[role], battle.kind ?? "land"];
  const edit = (part: Force) => change({ ...battle, [role]: { ...force, ...part } });
  const directions = { min: 1, max: tables.maxDirections };
  return [
    countsIn(kind).map((key) =>
      countField(say.counts[key], force[key] ?? 0, (count) => edit({ [key]: count }), { max: tables.maxSide }),
    ),
    enters(kind, role)
      ? countField(say.directions, force.directions ?? 1, (directions) => edit({ directions }), directions)
      : "",
    defends(kind, role)
      ? flagField(say.fortified(tables.fortressBonus), force.fortress ?? false, (fortress) => edit({ fortress }))
      : "",
  ];
}

function verdict(odds: Odds, context: PictureContext<"hive">): string {
  const [common, say] = [calculatorWords[context.language], hiveBattleWords[context.language]];
  const draws: Partial<Record<Kind, typeof common.bothDie>> = { exploration: say.bothGoHome, naval: say.allSink };
  const drawn = draws[context.battle.kind ?? "land"] ?? common.bothDie;
  const told = (chance: number) => estimate(chance, odds.exact, context);
  return common.odds(told(odds.attacker), told(odds.defender), odds.draw ? drawn(told(odds.draw)) : "");
}

export const battlePage: BattlePage<"hive"> = {
  styles,
  kind,
  side,
  verdict,
  picture: forces,
  ofPlace: ({ kind = "land" }) => (kind === "land" ? ["fortress", "directions"] : []),
};
