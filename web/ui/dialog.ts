import type { Question as Wording } from "../../words/rooms.ts";
import { button, type Child, h, iconButton, set } from "./dom.ts";
import { isSecondClick } from "./double-clicks.ts";
import { liveRegions } from "./feedback.ts";
import { translated } from "./language.ts";

const CLOSE = translated({ en: "Close", es: "Cerrar", ca: "Tanca" });

/** Opens a modal dialog. The browser keeps the focus inside it and gives it back on closing. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const dialog = h(
    "dialog",
    { "aria-label": title, closedby: "any", onclose: () => dialog.remove() },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      iconButton("close", CLOSE, () => dialog.close()),
    ),
    ...content,
    ...liveRegions(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

const STAY = translated({ en: "Keep playing", es: "Seguir jugando", ca: "Continua jugant" });

export interface Question extends Wording {
  /** The label of a no, where that is not to keep playing. */
  stay?: string;
}

/** Asks before something is ended or left. Closing the dialog in any way is a no. */
export function askFirst({ title, detail, action, stay = STAY }: Question): Promise<boolean> {
  const choices = [
    button(action, () => isSecondClick() || dialog.close("yes"), "primary"),
    button(stay, () => dialog.close()),
  ];
  const dialog = openDialog(
    title,
    h("div", { class: "stack" }, h("p", {}, detail), h("div", { class: "row" }, ...choices)),
  );
  dialog.classList.add("question");
  return new Promise((answer) => set(dialog, { onclose: () => answer(dialog.returnValue === "yes") }));
}
