import type { en } from "../en/tables.js";

export const bg: typeof en = {
  heading: "Таблици",
  about: "Сменете което и да е число. Под него се появява стандартното, което го и връща.",
  changed: (count) => (count === 1 ? "1 промяна" : `${count} промени`),
  refused: "има грешка",
  standard: "стандартно:",
  reset: (name, standard) => `Върни ${name} на ${standard}`,
  resetAll: "Върни всички числа",
  bounds: (min, max) => `От ${min} до ${max}`,
};
