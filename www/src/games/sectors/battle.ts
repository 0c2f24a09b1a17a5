/** Sectors' battle form. */

import { html } from "lit-html";
import type { CheckedBattle } from "turnwright";
import { countField, flagField, selectField } from "../../ui/fields.js";
import { sectorsBattleWords } from "../../words/sectors-battle.js";
import type { BattlePage, FormContext, Role } from "../page.js";
import styles from "./battle.css";
import { field } from "./field.js";
import { capitalized } from "./pictograms.js";

type Force = CheckedBattle<"sectors">["attacker"];

function side({ battle, change, description: { tables }, language }: FormContext<"sectors">, role: Role) {
  const say = sectorsBattleWords[language];
  const force = battle[role];
  const edit = (part: Partial<Force>) => change({ ...battle, [role]: { ...force, ...part } });
  const known = force.technologies ?? [];
  const structures = [{ id: "" as const, name: say.noStructure }, ...tables.structures];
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
    selectField(say.structure, force.structure ?? "", structures, (id) => edit({ structure: id || undefined })),
    html`<div class="row whole sectors-flags">${tables.technologies.filter(({ inBattles }) => inBattles).map(technology)}
      ${flagField(say.moved, force.moved ?? false, (moved) => edit({ moved }))}</div>`,
  ];
}

export const battlePage: BattlePage<"sectors"> = { styles, side, picture: field, ofPlace: () => [] };
