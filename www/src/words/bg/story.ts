import type { en } from "../en/story.js";

export const bg: typeof en = {
  start: "Началото",
  turn: (turn) => `Ход ${turn}`,
  after: (turn) => `След ход ${turn}`,
  play: "Пусни",
  pause: "Пауза",
  previous: "Предишен ход",
  next: "Следващ ход",
  timeline: "Ход",
  tapToMove: "Докоснете, за да разгледате",
  show: "Покажи",
  panels: { headlines: "Новини", standings: "Класиране", report: "Отчет" },
  quiet: "За този ход няма публични новини.",
  working: "Разбор",
  back: "‹ Новини",
  openBattle: "Отвори в калкулатора",
  refusals: {
    nothing: "Дайте на елемента връзка към игра в „state“ или адреса на публичната ѝ история в „src“.",
    noGame: "Това не е позиция, ход или публична история. За сражение използвайте turnwright-battle.",
    wholeGame:
      "Това е цяла игра, с тайните и бъдещите ѝ зарове, затова не се показва. Махнете я от страницата и вградете публичната ѝ история.",
    privateView:
      "Това е личният изглед на един играч, затова не се показва. Махнете го от страницата и вградете публичната връзка.",
    unreachable: (file) =>
      `${file} не можа да бъде изтеглен. От друг домейн е нужна заглавката Access-Control-Allow-Origin.`,
    answered: (file, status) => `${file} не можа да бъде изтеглен: сървърът отговори с ${status}.`,
    noTurn: (asked, first, last) =>
      `„turn“ иска ${asked}, а тук има ${first === last ? `само ход ${first}` : `ходове от ${first} до ${last}`}.`,
    noHexes: (hexes) => `„area“ посочва места, които ги няма на картата: ${hexes}.`,
  },
  embed: {
    title: "Вграждане на играта",
    span: "Обхват",
    spans: { turn: "Този ход", game: "Цялата игра" },
    caption: "Надпис",
    area: "Част от картата: два ъглови сектора",
    wholeMap: "Цялата карта",
    publicOnly: "Кодът съдържа само публично известното.",
    useFile: "Изтеглете публичната история и посочете файла в „src“ на елемента.",
    openGame: "Отворете играта в Turnwright",
  },
};
