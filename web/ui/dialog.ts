import { type Child, h, iconButton } from "./dom.ts";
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
