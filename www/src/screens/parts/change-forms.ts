import type { ChangeForm, GameId } from "turnwright";
import type { Context } from "../../games/page.js";
import { ownRulesWords } from "../../words/own-rules.js";
import { positionWords } from "../../words/position.js";

/** A correction that every game has. It has no fields, as the house rules and the tables have forms of their own. */
export function rulesForm({ language }: Context<GameId>): ChangeForm {
  return { op: "change-rules", name: ownRulesWords[language].change, fields: [] };
}

/** A correction that every game has. */
export function drawForm({ language }: Context<GameId>): ChangeForm {
  const { name, source, explanation } = positionWords[language].draw;
  const field = { id: "source", name: source, explanation, kind: "text" as const, choices: [], optional: true };
  return { op: "name-entropy", name, fields: [field] };
}

/** Every correction that a GM can make. */
export function changeForms(context: Context<GameId>): ChangeForm[] {
  return [...context.description.changes, rulesForm(context), drawForm(context)];
}
