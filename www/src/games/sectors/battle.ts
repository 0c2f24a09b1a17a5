/** Sectors' battle form. */

import { html } from "lit-html";
import type { CheckedBattle } from "turnwright";
import { countField, flagField, selectField } from "../../ui/fields.js";
import type { BattlePage, FormContext, Role } from "../page.js";
import styles from "./battle.css";
import { field } from "./field.js";
import { capitalized } from "./pictograms.js";

type Force = CheckedBattle<"sectors">["attacker"];

function side({ battle, change, description: { tables }, t }: FormContext<"sectors">, role: Role) {
  const force = battle[role];
  const edit = (part: Partial<Force>) => change({ ...battle, [role]: { ...force, ...part } });
  const known = force.technologies ?? [];
  const structures = [{ id: "" as const, name: t("none", "няма") }, ...tables.structures];
  const technology = ({ id, name }: (typeof tables.technologies)[number]) =>
    flagField(name, known.includes(id), (on) =>
      edit({ technologies: on ? [...known, id] : known.filter((other) => other !== id) }),
    );
  return [
    tables.ships.map(({ id, names }) =>
      countField(capitalized(names[2] ?? ""), force[`${id}s`] ?? 0, (count) => edit({ [`${id}s`]: count }), {
        max: tables.maxShips,
      }),
    ),
    selectField(t("Structure", "Структура"), force.structure ?? "", structures, (id) =>
      edit({ structure: id || undefined }),
    ),
    html`<div class="row whole sectors-flags">${tables.technologies.filter(({ inBattles }) => inBattles).map(technology)}
      ${flagField(t("Moved this turn", "След придвижване"), force.moved ?? false, (moved) => edit({ moved }))}</div>`,
  ];
}

export const battlePage: BattlePage<"sectors"> = { styles, side, picture: field };
