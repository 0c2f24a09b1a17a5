/** What the buttons of a table do, and which of them is the main one. */

import { tableWords } from "../../words/table.js";
import type { App } from "../frame/app.js";
import type { Layout } from "../seat/layout.js";
import type { Table } from "./model.js";
import { postDialog } from "./post-dialog.js";

export function copyLine(app: App, table: Table, line: string | undefined): void {
  if (!line) return;
  app.copy(line);
  table.act(() => table.hand?.noteCopied(line));
}

export function openPost(app: App, table: Table): void {
  if (!table.isPast) table.thread.note({ unannounced: false });
  app.openDialog(postDialog(app, table.sitting.shown));
}

export function mainAction(app: App, table: Table, wide: boolean): Layout["main"] {
  const say = tableWords[app.words.language];
  const { step, hand, side, sitting, thread } = table;
  const { stage } = sitting;
  const toPasteBox = () => {
    stage.open("thread");
    document.querySelector<HTMLElement>(".table-paste textarea")?.focus();
  };
  const paste = { label: say.paste, press: toPasteBox };
  if (table.isPast) return { label: say.goToTurn(thread.view.turn), press: () => app.go(thread.notes.shown) };
  if (side) return { label: say.side.take, press: () => table.takeSide(side) };
  switch (step.kind) {
    case "announce":
    case "over":
      return { label: step.kind === "over" ? say.postEnd : say.postGame, press: () => openPost(app, table) };
    case "write": {
      if (stage.reviewing) return { label: say.sealAndCopy, press: () => copyLine(app, table, table.seal()) };
      const isReading = !wide && (stage.tab === "news" || stage.tab === "thread");
      return isReading
        ? { label: say.giveOrders, press: () => stage.open("map") }
        : { label: say.seal, press: () => stage.review() };
    }
    case "postSeal":
    case "postLeaving":
    case "postOpening": {
      const { messages } = step;
      const next = messages.length ? messages.findIndex((message) => !hand?.made.copied.includes(message)) : 0;
      if (next < 0) return paste;
      const press = () => {
        stage.open("thread");
        copyLine(app, table, messages[next] ?? table.act(() => hand?.opening())?.[0]);
      };
      return { label: messages.length > 1 ? say.copyPart(next + 1, messages.length) : say.copy[step.kind], press };
    }
    default:
      return paste;
  }
}
