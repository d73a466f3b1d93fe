import type { MatchRecord } from "../../engine/record.ts";
import { saveForTab } from "../storage/storage.ts";
import { h, set } from "../ui/dom.ts";
import { translated } from "../ui/language.ts";
import { MAX_RECORD_LENGTH } from "./rules.ts";

const words = translated({
  en: { unreadable: "That file cannot be read." },
  es: { unreadable: "No se puede leer ese archivo." },
  ca: { unreadable: "Aquest fitxer no es pot llegir." },
});

/** UTF-8 takes at most three bytes for what a string counts as one, so a cut file is still too long. */
const MAX_BYTES_READ = 3 * MAX_RECORD_LENGTH + 6;

/** The names under which a tab keeps the record that it is replaying, and the step on show. */
export const FILE_REPLAY = { record: "file.record", step: "file.step" };

/** A button that asks for a record's file, and hands over its text. */
export function recordPicker(
  label: string,
  read: (text: string) => void,
  fail: (why: string) => void,
): HTMLElement {
  const onchange = (): void => {
    const [file] = picker.files ?? [];
    // Unlike `Blob.text`, a reader honours a byte-order mark, and PowerShell saves in UTF-16.
    const reader = new FileReader();
    reader.onload = () => read(reader.result as string);
    reader.onerror = () => fail(words.unreadable);
    if (file) reader.readAsText(file.slice(0, MAX_BYTES_READ));
    // Otherwise the same file, once mended, could not be picked again.
    picker.value = "";
  };
  const picker = h("input", { type: "file", onchange });
  return h("label", { class: "button file-picker" }, label, set(picker, { class: "visually-hidden" }));
}

/** Keeps a record in this tab, and gives the address of the page that replays it from the start. */
export function keepForReplay(record: MatchRecord): string {
  // If this one is too large to keep, the last must not be shown in its place.
  saveForTab(FILE_REPLAY.record, undefined);
  saveForTab(FILE_REPLAY.record, JSON.stringify(record));
  saveForTab(FILE_REPLAY.step, 0);
  return `/${record.game}/?start=replay`;
}
