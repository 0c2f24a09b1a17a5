/** GALAX's volley form. */

import { html } from "lit-html";
import { type Battle, type CheckedBattle, type Odds, TurnwrightError } from "turnwright";
import { barChart } from "../../ui/charts.js";
import { button, countField, flagField, numberInput, select, selectField } from "../../ui/fields.js";
import { galaxBattleWords } from "../../words/galax-battle.js";
import { decimal, estimate, type Words } from "../../words/language.js";
import type { BattlePage, FormContext } from "../page.js";
import styles from "./battle.css";
import { volleyPicture } from "./volley.js";

type Context = FormContext<"galax">;
type Shot = CheckedBattle<"galax">["attacker"]["shots"][number];
type Salvo = Shot & { count: number };

/** One more than a volley may hold, so that the engine names the limit. */
const LONGEST_SALVO = 1001;

/** Rows stay apart while they are edited, even if two become alike. */
const rowsOf = new WeakMap<Shot[], Salvo[]>();

function salvos(shots: Shot[]): Salvo[] {
  const rows: Salvo[] = [];
  for (const shot of shots) {
    const last = rows.at(-1);
    if (last?.weapon === shot.weapon && last.range === shot.range && !last.fighter === !shot.fighter) last.count++;
    else rows.push({ ...shot, count: 1 });
  }
  return rowsOf.get(shots) ?? rows;
}

function volley({ battle, change, description: { tables }, language }: Context) {
  const say = galaxBattleWords[language];
  const rows = salvos(battle.attacker.shots);
  const set = (next: Salvo[]) => {
    const shots = next.flatMap(({ count, ...shot }) =>
      Array.from({ length: Math.min(count, LONGEST_SALVO) }, () => shot),
    );
    rowsOf.set(shots, next);
    change({ ...battle, attacker: { shots } });
  };
  const row = (salvo: Salvo, index: number) => {
    const number = index + 1;
    const edit = (part: Partial<Salvo>) => set(rows.with(index, { ...salvo, ...part }));
    return html`<div class="galax-salvo" role="group" aria-label=${say.salvo(number)}>
      ${numberInput(say.salvoShots(number), salvo.count, (count) => edit({ count }), { min: 1 })}
      ${select(say.salvoWeapon(number), salvo.weapon, tables.weapons, (weapon) => edit({ weapon }))}
      ${numberInput(say.salvoRange(number), salvo.range, (range) => edit({ range }))}
      <button type="button" aria-label=${say.removeSalvo(number)} ?disabled=${rows.length === 1}
        @click=${() => set(rows.toSpliced(index, 1))}>×</button>
      ${flagField(say.fromFighters, !!salvo.fighter, (fighter) => edit({ fighter: fighter || undefined }))}</div>`;
  };
  return html`<div class="whole">
    <div class="galax-salvo hint" aria-hidden="true"><span>${say.shots}</span><span>${say.weapon}</span><span>${say.range}</span></div>
    ${rows.map(row)}<div class="row">
    ${button(say.addSalvo, () => set([...rows, { weapon: "missile", range: rows.at(-1)?.range ?? 2, count: 1 }]))}
    <span class="hint">${say.inOrder}</span></div></div>`;
}

function target({ battle, change, description: { tables }, language }: Context) {
  const say = galaxBattleWords[language];
  const { defender } = battle;
  const edit = (part: Partial<typeof defender>) => change({ ...battle, defender: { ...defender, ...part } });
  const hull = tables.hulls.find(({ id }) => id === defender.hull);
  const shields = { ...{ albedo: 0, inertia: 0, jammer: 0 }, ...defender.shields };
  return [
    html`<div class="whole">${selectField(say.hull, defender.hull, tables.hulls, (id) => edit({ hull: id, hits: undefined }))}</div>`,
    countField(say.hits, defender.hits ?? hull?.hits ?? 1, (hits) => edit({ hits }), { min: 1, max: hull?.hits }),
    tables.shields.map(({ id, name }) =>
      countField(`${name[0]?.toUpperCase()}${name.slice(1)}s`, shields[id], (count) =>
        edit({ shields: { ...shields, [id]: count } }),
      ),
    ),
    html`<p class="hint whole">${say.room(hull?.shields ?? 0)}</p>`,
  ];
}

/** A volley lists its shots one by one, so a salvo of −2 or 2.5 would reach the engine as some other number. */
function refusal({ attacker }: Battle<"galax">, { language }: Words) {
  const rows = rowsOf.get(Object(attacker).shots) ?? [];
  const index = rows.findIndex(({ count }) => !Number.isInteger(count) || count < 1);
  const message = galaxBattleWords[language].wholeShots(index + 1);
  return index < 0 ? undefined : new TurnwrightError({ code: "out-of-range", path: "attacker", message, language });
}

function meanDamage(odds: Odds | undefined): number {
  return (odds?.distribution.damage ?? []).reduce((sum, { count, chance }) => sum + count * chance, 0);
}

export const battlePage: BattlePage<"galax"> = {
  styles,
  side: (context, role) => (role === "attacker" ? volley(context) : target(context)),
  picture: volleyPicture,
  refusal,
  measures: (odds, { language }) => [
    { name: galaxBattleWords[language].kills, value: odds?.attacker ?? 0, isChance: true },
    { name: galaxBattleWords[language].meanDamage, value: meanDamage(odds) },
  ],
  verdict(odds, context) {
    const hull = context.description.tables.hulls.find(({ id }) => id === context.battle.defender.hull);
    return galaxBattleWords[context.language].verdict(hull?.name ?? "", estimate(odds.attacker, odds.exact, context));
  },
  charts(odds, context) {
    const title = galaxBattleWords[context.language].damage(decimal(meanDamage(odds), context));
    return barChart(title, odds.distribution.damage ?? [], "attacker", context);
  },
};
