import { keptBotToken } from "../storage/player.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { watchDoubleClicks } from "../ui/double-clicks.ts";
import { showPage } from "../ui/frame.ts";
import { onDemand } from "../ui/notice.ts";
import { Editor } from "./editor.ts";
import { type Entry, keepEntry, keptEntry } from "./kept.ts";
import { Ladder } from "./ladder.ts";
import { words } from "./words.ts";

const editor = new Editor(({ language }) => ladder.prepare(language));
const ladder = new Ladder(editor);
const enter = button(words.enter, () =>
  onDemand(
    import("./room-panel.ts"),
    ({ askForRoom }) => document.querySelector("dialog") || askForRoom(editor, seat),
  ),
);
const invitation = h("div", { class: "way-to-room stack" }, h("p", {}, words.enterWhy), enter);
const room = h("section", { class: "panel", "aria-label": words.enter }, invitation);

function seat(entry: Entry): Promise<void> {
  return onDemand(import("./room-panel.ts"), ({ RoomPanel }) => {
    const { element } = new RoomPanel(entry, editor, () => {
      fill(room, invitation);
      enter.focus();
    });
    fill(room, element).querySelector("h2")?.focus();
  });
}

showPage(
  words.title,
  h("div", { class: "page-head" }, h("h1", {}, words.title), h("p", {}, words.welcome)),
  h("div", { class: "workshop" }, editor.element, h("div", { class: "stack" }, ladder.element, room)),
);
watchDoubleClicks();
set(document.body, {
  onkeydown({ key, ctrlKey, metaKey }) {
    if (key === "Enter" && (ctrlKey || metaKey) && !document.querySelector("dialog")) void ladder.play();
  },
});
// CodeMirror is several times the page's weight, so it waits for the first sign of a person.
for (const event of ["pointermove", "pointerdown", "keydown", "focusin"]) {
  addEventListener(event, () => editor.loadCodeMirror(), { once: true });
}

const entry = keptEntry();
if (entry && keptBotToken(entry.name)) void seat(entry);
else keepEntry(undefined);
