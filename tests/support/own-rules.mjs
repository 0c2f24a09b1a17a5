// A GM's own rules for each game.

export const OWN_RULES = {
  galaxy2: { flank: "wing", tables: { upgrades: { tanks: { attack: 6 } }, start: { food: 50 } } },
  hive: { startingCredits: 10, tables: { units: { army: { cost: 2 } }, fortressBonus: 25 } },
  galax: { sideslip: true, tables: { hulls: { cruiser: { hits: 50 } } } },
  sectors: { tradeLimit: 10, tables: { ships: { destroyer: { hull: 3 } }, influencePrices: [1, 2, 3, 4] } },
};

export function ruleSet(game) {
  return { format: 1, type: "rules", game, name: "Çheroñ's <b>own</b>", houseRules: OWN_RULES[game] };
}
