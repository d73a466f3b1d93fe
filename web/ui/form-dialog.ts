import type { Answer } from "../../client/api.ts";
import { atLeast, atMost, NOT_EMPTY } from "../../engine/faults.ts";
import { loadForTab, saveForTab } from "../storage/storage.ts";
import { openDialog } from "./dialog.ts";
import { fill, h, set } from "./dom.ts";
import { explainRefusal, markInvalid } from "./fields.ts";
import { lang } from "./language.ts";

interface FormDialog<Input> {
  title: string;
  action: string;
  fields: HTMLElement;
  /** Gives nothing if the fields are showing a fault of their own. */
  read(): Input | undefined;
  /** Gives nothing if nothing was sent after all. */
  send(input: Input): Promise<Answer<unknown> | undefined> | undefined;
  /** Until it is sent, what was typed comes back in any form of this name. Never for a secret. */
  draft?: string;
  /** Called once the dialog has closed on a success. */
  done?(): void;
}

/** A form whose dialog stays open on a refusal, so nothing typed is lost. */
export function openForm<Input>({ title, action, fields, read, send, draft, done }: FormDialog<Input>): void {
  const fault = h("p", { class: "fault", role: "alert" });
  const submit = h("button", { type: "submit", class: "button primary" }, action);
  let sending = false;
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const input = sending ? undefined : read();
    fill(fault);
    if (input === undefined) return;
    sending = true;
    const answer = await send(input);
    sending = false;
    if (answer?.ok) {
      forgetDraft?.();
      dialog.close();
      done?.();
    } else {
      fill(fault, answer && explainRefusal(fields, answer.problem));
    }
  };
  const dialog = openDialog(
    title,
    h("form", { class: "stack", onsubmit }, fields, h("div", { class: "dialog-foot" }, fault, submit)),
  );
  fields.addEventListener("invalid", ({ target }) => wordFault(target as HTMLInputElement), {
    capture: true,
  });
  // A stray click beside the dialog must not throw the form away.
  dialog.removeAttribute("closedby");
  const forgetDraft = draft ? keepDraft(fields, draft) : undefined;
}

const WHOLE_NUMBER = { en: "a whole number", es: "un número entero", ca: "un nombre enter" };

/** The browser would say it in its own language, which need not be the page's. */
function wordFault(input: HTMLInputElement): void {
  const { customError, valueMissing, badInput, rangeUnderflow, rangeOverflow } = input.validity;
  if (customError) return;
  let fault = valueMissing && !badInput ? NOT_EMPTY : WHOLE_NUMBER;
  if (rangeUnderflow) fault = atLeast(Number(input.min));
  if (rangeOverflow) fault = atMost(Number(input.max));
  const label = input.getAttribute("aria-label") ?? input.labels?.[0]?.firstChild?.textContent;
  markInvalid(input, `${label}: ${fault[lang]}`);
}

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
function keepDraft(form: HTMLElement, name: string): () => void {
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
