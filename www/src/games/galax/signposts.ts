import type { Signposts } from "../rules.js";

export const signposts: Signposts = {
  problems: {
    moving: ["too-many-moves", "off-map", "wrong-end", "wrong-start"],
    firing: ["empty-hex", "needs-hex"],
    "weapons-and-shields": ["out-of-range", "partly-in-range", "no-weapon"],
    "naming-ships": ["no-ship", "no-order", "unknown-ship", "ambiguous-ship"],
    "doubtful-wordings": ["ambiguous-move", "adds-up"],
    orders: ["ambiguous-aim", "contradiction", "no-effect", "repeated-order"],
    "ruling-4": ["no-ammunition", "too-many-shots"],
    "ruling-6": ["voided"],
    "ruling-8": ["docked", "not-docked", "not-in-hex", "cannot-repair"],
    "ruling-9": ["carried", "not-aboard"],
    "ruling-10": ["player-out"],
    "ruling-12": ["no-sideslip"],
    "ruling-15": ["no-host", "no-room"],
    "ruling-22": ["no-transfer"],
  },
  topics: {
    moving: ["movement"],
    firing: ["fire"],
    battles: ["battle"],
    "ruling-5": ["many-sides"],
    "ruling-6": ["orders"],
    "ruling-8": ["docking", "repair"],
    "ruling-9": ["aircraft"],
    "ruling-10": ["victory"],
  },
};
