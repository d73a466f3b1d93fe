import { loadForTab, saveForTab } from "../storage/storage.ts";
import { set } from "./dom.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLButtonElement;

/** One thing done to a form: a control, by its place, was pressed or given a value. */
interface Edit {
  control: number;
  value?: string | boolean;
}

/**
 * Keeps what is done to a form for as long as the tab lives, and does it again on the next one of
 * that name. Edits are kept and not values, because a form may grow rows, and so that a field that
 * was left alone follows the page's language. Gives the function that forgets them.
 */
export function keepDraft(form: HTMLElement, name: string): () => void {
  const stored = `draft.${name}`;
  const controls = (): Control[] => [...form.querySelectorAll<Control>("input, select, button")];
  const edits = loadForTab<Edit[]>(stored) ?? [];
  for (const { control, value } of edits) redo(controls()[control], value);

  const note = (target: Element | null, value?: Edit["value"]): void => {
    const control = controls().indexOf(target as Control);
    if (control < 0) return;
    const last = edits.at(-1);
    // A value replaces the one before, but not a press: a new row's field may take its button's place.
    if (value !== undefined && last?.value !== undefined && last.control === control) edits.pop();
    edits.push({ control, value });
    saveForTab(stored, edits);
  };
  set(form, {
    oninput({ target }) {
      const input = target as HTMLInputElement;
      note(input, ["checkbox", "radio"].includes(input.type) ? input.checked : input.value);
    },
  });
  // On the way down, since a button may remove its own row.
  form.addEventListener("click", ({ target }) => note((target as Element).closest("button")), true);
  return () => saveForTab(stored, undefined);
}

function redo(control: Control | undefined, value: Edit["value"]): void {
  if (!control) return;
  if (value === undefined) {
    control.click();
    return;
  }
  Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}
