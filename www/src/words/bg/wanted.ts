import type { en } from "../en/wanted.js";

export const bg: typeof en = {
  readAs: (chance) => `Това е ${chance}.`,
  outside: "Въведете шанс над 0% и под 100%, например 90%: заровете не обещават нищо.",
};
