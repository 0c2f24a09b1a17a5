import type { en } from "../en/sharing.js";

export const bg: typeof en = {
  title: (game) => `${game}: калкулатор за сражения`,
  by: (author) => `Автор: ${author}.`,
  copyLink: "Копирай връзката",
  embed: "Вгради",
  copyWorking: "Копирай сметката като",
  format: "Формат",
  restart: "Обратно към примера",
  banners: "Имена и цветове",
  nameOf: { attacker: "Име на нападателя", defender: "Име на защитника" },
  colorOf: { attacker: "Цвят на нападателя", defender: "Цвят на защитника" },
  usualColor: "Обичайният цвят",
  duel: "Сражение без водещ",
  advice: "Съвет",
};
