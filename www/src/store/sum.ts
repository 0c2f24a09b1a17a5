/** What a calculator's link holds: a battle, with its dice and its sides inside it, where the checksum covers them. */

import { type Battle, decodeState } from "turnwright";
import { refusal } from "turnwright/error";
import { type Banners, ROLES } from "../ui/sides.js";
import { parameter } from "./parameters.js";

export interface Sum {
  /** Without `dice` and `sides`. */
  battle: Battle;
  seed?: string;
  rolls?: number[];
  sides?: Banners;
}

/** The value for a link. */
export function storedSum({ battle, seed, rolls, sides }: Sum): Battle {
  const dice = rolls ? { rolls } : seed === undefined ? undefined : { seed };
  const given = ROLES.flatMap((role) => {
    const { name, color } = sides?.[role] ?? {};
    return name || color ? [[role, { name: name || undefined, color: color || undefined }]] : [];
  });
  return { ...battle, dice, sides: given.length ? Object.fromEntries(given) : undefined };
}

/** Links written by hand, or by an earlier version, have their dice and names after the value. */
function appended(wrapped: string): Omit<Sum, "battle"> {
  const link = wrapped.replace(/[\r\n][> \t]*/g, "");
  const [seed, rolls, attacker, defender] = ["seed", "rolls", ...ROLES].map((name) => parameter(link, name));
  return {
    ...(rolls === undefined ? seed !== undefined && { seed } : { rolls: (rolls.match(/\d+/g) ?? []).map(Number) }),
    ...((attacker || defender) && { sides: { attacker: { name: attacker }, defender: { name: defender } } }),
  };
}

/** People write links too, and the engine does not look at what only the page shows. */
function checkShapes({ rolls, sides }: Omit<Sum, "battle">): void {
  if (rolls !== undefined && !Array.isArray(rolls)) throw refusal("wrong-type", "This must be a list.", "dice.rolls");
  const isObject = (value: unknown) => value === undefined || Object(value) === value;
  const isBanner = (banner: unknown) =>
    isObject(banner) && Object.values(banner ?? {}).every((text) => typeof text === "string");
  if (!isObject(sides) || !Object.values(sides ?? {}).every(isBanner)) {
    throw refusal("wrong-type", "Each side takes a name and a color, as text.", "sides");
  }
}

/** `link` is the one that held the value, if any did. */
export function sumOf(value: Battle, link = ""): Sum {
  const { dice, sides, ...battle } = value;
  const after = appended(link);
  const hasOtherDice = "seed" in after || "rolls" in after;
  const sum = { ...(hasOtherDice ? {} : dice), sides, ...after, battle: battle as Battle };
  checkShapes(sum);
  return sum;
}

export function readSum(link: string): Sum {
  return sumOf(decodeState<Battle>(link), link);
}
