import { type Battle, battleOdds, type Odds, renderReport, workBattle } from "../node.js";
import { type Command, FLAG, rolls, TEXT, TEXTS, text, UsageError, wording } from "./command.js";
import { readValue } from "./disk.js";
import { underRules } from "./house-rules.js";

function oddsText({ attacker, defender, draw, margin, expected }: Odds): string {
  const percent = (chance: number) => `${(chance * 100).toFixed(2)}%`;
  return [
    `Attacker ${percent(attacker)}, defender ${percent(defender)}, draw ${percent(draw)} (${margin ? `sampled, ±${percent(margin)}` : "exact"})`,
    `Survivors on average: attacker ${expected.attacker.toFixed(2)}, defender ${expected.defender.toFixed(2)}`,
  ].join("\n");
}

export const battle: Command = {
  summary: "Work a battle, or give its odds.",
  help: `Usage: turnwright battle GAME ATTACKER DEFENDER [options]
       turnwright battle FILE-OR-LINK [options]

  turnwright battle galaxy2 "15 medics / 8 tanks / 7" "25 medics / 10 bombers"

  --odds             print the chances instead of one battle
  --seed TEXT        take the dice from a seed
  --rolls 3,5,1      use real dice; the error names the next one needed
  --rule NAME=VALUE  a house rule or a number of the tables; repeat it for more
  --rule-set LINK    house rules and tables that the page has saved under a name
  --format FORMAT    text (the default), markdown, bbcode or html
  --language en|bg`,
  operands: [1, 3],
  options: { odds: FLAG, seed: TEXT, rolls: TEXT, rule: TEXTS, "rule-set": TEXT, format: TEXT, language: TEXT },
  run([first = "", attacker, defender], values) {
    if (attacker !== undefined && defender === undefined) throw new UsageError(battle.help);
    const given = Object(attacker === undefined ? readValue(first) : { game: first, attacker, defender });
    const chosen: Battle = underRules(given, values);
    const { language } = wording(values);
    if (values.odds) {
      const odds = battleOdds(chosen, { language });
      return { text: oddsText(odds), value: odds };
    }
    const result = workBattle(chosen, { seed: text(values, "seed"), rolls: rolls(values), language });
    return { text: renderReport(result, wording(values)), value: result };
  },
};
