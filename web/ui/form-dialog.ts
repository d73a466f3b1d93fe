import type { Answer } from "../../client/api.ts";
import { atLeast, atMost, NOT_EMPTY } from "../../engine/faults.ts";
import { openDialog } from "./dialog.ts";
import { fill, h } from "./dom.ts";
import { keepDraft } from "./draft.ts";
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
