import type { en } from "../en/element.js";

export const bg: typeof en = {
  openOnSite: "Отвори в Turnwright",
  forbidden: "Тази страница не позволява WebAssembly, затова Turnwright не може да работи тук.",
  notIn: (folder) =>
    `Turnwright не можа да бъде изтеглен от ${folder}. Ако файловете му са другаде, посочете папката им в атрибута „base“ на този елемент. От друг домейн им е нужна заглавката Access-Control-Allow-Origin.`,
  siteUnreachable: "Turnwright не можа да бъде изтеглен. Проверете връзката и презаредете страницата.",
};
