import type { Signposts } from "../rules.js";

export const signposts: Signposts = {
  problems: {
    "a-turn": ["cannot-afford", "second-technology", "food-wasted"],
    "ships-and-structures": ["too-far", "no-civilisation"],
    technologies: ["already-known", "no-leader", "ban-repeated"],
    orders: ["no-ships", "already-there", "zero-amount", "not-yours"],
    "ruling-8": ["no-such-sector"],
    "ruling-9": ["home-sector"],
    "ruling-11": ["second-trade", "over-trade-limit"],
    "ruling-13": ["banned", "second-ban"],
    "ruling-14": ["not-enough-influence", "too-much-influence"],
    "ruling-15": ["no-planets", "out-of-reach", "influence-wasted"],
    "ruling-17": ["blockaded", "not-only-cruisers", "raid-in-doubt", "second-raid"],
    "ruling-20": ["no-food", "nothing-to-feed", "not-all"],
    "ruling-24": ["player-out"],
  },
  topics: {
    "a-turn": ["income", "victory"],
    influence: ["influence"],
    "ships-and-structures": ["building", "movement"],
    technologies: ["research"],
    battles: ["battle"],
    "ruling-6": ["capture"],
    "ruling-7": ["many-sides"],
    "ruling-11": ["trade"],
    "ruling-12": ["production"],
    "ruling-13": ["ban"],
    "ruling-16": ["capitol"],
    "ruling-17": ["blockade"],
  },
};
