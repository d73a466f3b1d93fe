// A change of language reloads the page. What its fields held, and the focus, are carried across.
import { loadForTab, saveForTab } from "../storage/storage.ts";
import { part } from "./dom.ts";

/** A field that comes later than this belongs to something that the player has done since. */
const PATIENCE_MS = 30_000;

/** Their words change with the language, so fields are known by their place, and so are a list's choices. */
interface Edits {
  texts: [place: number, text: string][];
  choices: [place: number, choice: number][];
}

/** Never a password, nor a link that the page filled in. */
function textFields(): HTMLInputElement[] {
  const inputs = [...part("main").querySelectorAll("input")];
  return inputs.filter(({ type, readOnly }) => type === "text" && !readOnly);
}

function lists(): HTMLSelectElement[] {
  return [...part("main").querySelectorAll("select")];
}

export function reloadWithFields(stored: string): void {
  const edits: Edits = {
    texts: textFields().flatMap(({ value, defaultValue }, place) =>
      value === defaultValue ? [] : [[place, value]],
    ),
    choices: lists().flatMap(({ selectedIndex }, place) =>
      selectedIndex > 0 ? [[place, selectedIndex]] : [],
    ),
  };
  saveForTab(stored, edits);
  location.reload();
}

/** Most pages are drawn once the server has answered, so each field is filled as it appears. */
export function unpackFields(stored: string): void {
  let { texts = [], choices = [] } = loadForTab<Edits>(stored) ?? {};
  saveForTab(stored, undefined);
  if (document.activeElement === document.body) part("header select").focus();
  const fillPresent = (): void => {
    texts = texts.filter(([place, text]) => !retype(textFields()[place], text));
    choices = choices.filter(([place, choice]) => !rechoose(lists()[place], choice));
  };
  const drawing = new MutationObserver(fillPresent);
  drawing.observe(part("main"), { childList: true, subtree: true });
  setTimeout(() => drawing.disconnect(), PATIENCE_MS);
  fillPresent();
}

function retype(field: HTMLInputElement | undefined, text: string): boolean {
  if (!field) return false;
  field.value = text;
  field.closest("details")?.setAttribute("open", "");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return true;
}

function rechoose(list: HTMLSelectElement | undefined, choice: number): boolean {
  if (!list?.options[choice]) return false;
  list.selectedIndex = choice;
  list.dispatchEvent(new Event("change", { bubbles: true }));
  return true;
}
