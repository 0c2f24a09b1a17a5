/** Galaxy II's battle form. */

import { html } from "lit-html";
import type { CheckedBattle } from "turnwright";
import { button, countField, numberInput, segments, select, selectField } from "../../ui/fields.js";
import { ROLES } from "../../ui/sides.js";
import { calculatorWords } from "../../words/calculator.js";
import { galaxy2BattleWords } from "../../words/galaxy2-battle.js";
import type { BattlePage, FormContext, Role } from "../page.js";
import styles from "./battle.css";
import { field } from "./field.js";

type Context = FormContext<"galaxy2">;
type Force = CheckedBattle<"galaxy2">["attacker"];
type Column = Force["columns"][number];

function kind({ battle, change, description, language }: Context) {
  const say = galaxy2BattleWords[language];
  const { upgrades } = description.tables;
  const kinds = (["army", "fleet"] as const).map((id) => ({ id, name: say.kinds[id] }));
  return segments(say.kind, battle.kind ?? "army", kinds, (kind) => {
    // Each upgrade becomes the other kind's of the same level, so that switching back restores the plan.
    const counterpart = (upgrade: Column["upgrade"]) => {
      const level = upgrades.find(({ id }) => id === upgrade)?.level;
      return upgrades.find((row) => row.kind === kind && row.level === level)?.id;
    };
    const converted = ({ columns, reserve, guns, population, fortresses, kind: _, ...rest }: Force): Force => ({
      ...rest,
      ...(kind === "fleet" ? { guns } : { population, fortresses }),
      columns: columns.map(({ battalions, upgrade }) => ({ battalions, upgrade: counterpart(upgrade) })),
      reserve: reserve?.flatMap((upgrade) => counterpart(upgrade) ?? []),
    });
    if (kind === battle.kind) return;
    change({ ...battle, kind, attacker: converted(battle.attacker), defender: converted(battle.defender) });
  });
}

function plan(
  { battle, description: { tables }, language }: Context,
  columns: Column[],
  change: (columns: Column[]) => void,
) {
  const say = galaxy2BattleWords[language];
  const upgrades = tables.upgrades.filter(({ kind }) => kind === (battle.kind ?? "army"));
  const options = [
    { id: "" as const, name: say.noUpgrade },
    ...upgrades.map(({ id, name, code }) => ({ id, name: `${name} (${code})` })),
  ];
  const unit = say.units[battle.kind ?? "army"];
  const row = (column: Column, index: number) => {
    const name = say.column(index + 1);
    const edit = (part: Partial<Column>) => change(columns.with(index, { ...column, ...part }));
    const upgrade = upgrades.find(({ id }) => id === column.upgrade);
    return html`<div class="galaxy2-column"><b aria-hidden="true">${index + 1}</b>
      ${numberInput(`${name} ${unit}`, column.battalions, (battalions) => edit({ battalions }), { min: 1 })}
      ${select(`${name} ${say.upgrade}`, column.upgrade ?? "", options, (id) => edit({ upgrade: id || undefined }))}
      <button type="button" aria-label=${say.removeColumn(index + 1)} ?disabled=${columns.length === 1}
        @click=${() => change(columns.toSpliced(index, 1))}>×</button>
      ${upgrade ? html`<p class="hint">${upgrade.attack}/${upgrade.defense}. ${upgrade.effect}</p>` : ""}</div>`;
  };
  const total = columns.reduce((sum, { battalions }) => sum + battalions, 0);
  return html`<div class="stack whole galaxy2-plan">${columns.map(row)}<div class="row">
    ${button(say.addColumn, () => change([...columns, { battalions: 1 }]), { disabled: columns.length >= tables.maxColumns })}
    <span class="hint">${say.inAll(total, unit)}</span></div></div>`;
}

function side(context: Context, role: Role) {
  const { battle, description, language } = context;
  const say = galaxy2BattleWords[language];
  const force = battle[role];
  const edit = (part: Partial<Force>) => context.change({ ...battle, [role]: { ...force, ...part } });
  const withBonus = <Id extends string>({ id, name, bonus }: { id: Id; name: string; bonus: number }) => ({
    id,
    name: bonus ? `${name} (${bonus > 0 ? "+" : "−"}${Math.abs(bonus)})` : name,
  });
  const count = (label: string, key: "population" | "fortresses" | "guns") =>
    countField(label, force[key] ?? 0, (value) => edit({ [key]: value }));
  const { experience, governments } = description.tables;
  return [
    plan(context, force.columns, (columns) => edit({ columns, maxColumns: undefined })),
    selectField(say.experience, force.experience ?? "green", experience.map(withBonus), (id) =>
      edit({ experience: id }),
    ),
    selectField(say.government, force.government ?? "planetary-council", governments.map(withBonus), (id) =>
      edit({ government: id }),
    ),
    battle.kind === "fleet" ? count(say.guns, "guns") : "",
    battle.kind !== "fleet" && role === "defender"
      ? [count(say.population, "population"), count(say.fortresses, "fortresses")]
      : "",
  ];
}

export const battlePage: BattlePage<"galaxy2"> = {
  styles,
  kind,
  side,
  picture: field,
  ofPlace: () => ["population", "fortresses"],
  measures: (_, { result, language }) =>
    ROLES.map((role) => ({
      name: calculatorWords[language].survivors[role],
      value: result?.survivors[role].battalions ?? 0,
    })),
};
