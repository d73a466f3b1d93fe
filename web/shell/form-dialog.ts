import type { Answer } from "../../client/api.ts";
import { openDialog } from "./dialog.ts";
import { fill, h } from "./dom.ts";
import { keepDraft } from "./draft.ts";
import { explainRefusal } from "./field-fault.ts";

export interface FormDialog<Input> {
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
  // A stray click beside the dialog must not throw the form away.
  dialog.removeAttribute("closedby");
  const forgetDraft = draft ? keepDraft(fields, draft) : undefined;
}
