import type { Problem } from "../../worker/api/contract.ts";
import { type Attributes, h } from "./dom.ts";

export interface Field<Value> {
  element: HTMLElement;
  value(): Value;
}

/** One of a few values, as a row of radio buttons. */
export function choiceField<Value>(
  label: string,
  choices: [value: Value, label: string][],
  chosen: Value,
  note?: string,
): Field<Value> {
  let value = chosen;
  const name = `choice-${Math.random()}`;
  const radios = choices.map(([choice, text]) => {
    const oninput = (): void => {
      value = choice;
    };
    return h("label", {}, h("input", { type: "radio", name, checked: choice === chosen, oninput }), text);
  });
  const element = h(
    "fieldset",
    { class: "field" },
    h("legend", {}, label),
    h("div", { class: "choices" }, ...radios),
    note && h("small", {}, note),
  );
  return { element, value: () => value };
}

export function checkField(label: string, checked: boolean): Field<boolean> {
  const input = h("input", { type: "checkbox", checked });
  return { element: h("label", { class: "check" }, input, label), value: () => input.checked };
}

/** `attributes` go on the input: `{ type: "number", min: 1, required: true }`, say. */
export function textField(
  label: string,
  attributes: Attributes,
  note?: string,
): Field<string> & { input: HTMLInputElement } {
  const input = h("input", { type: "text", autocomplete: "off", ...attributes });
  const element = h("label", { class: "field" }, h("span", {}, label), input, note && h("small", {}, note));
  return { element, input, value: () => input.value.trim() };
}

/** Points at a field that cannot be read, until it is edited. Gives nothing, for a form's `read`. */
export function refuseField({ input }: { input: HTMLInputElement }, why: string): undefined {
  markInvalid(input, why);
  input.reportValidity();
}

export function markInvalid(input: HTMLInputElement, why: string): void {
  input.setCustomValidity(why);
  input.form?.addEventListener("input", () => input.setCustomValidity(""), { once: true });
}

/** Digits alone: `1.000` could be one or a thousand. */
export function parseWhole(text: string): number | undefined {
  const typed = text.normalize("NFKC");
  return /^\d+$/.test(typed) ? Number(typed) : undefined;
}

/**
 * Words a refusal for a form, and puts the focus on the field at fault. The field is found by
 * following the problem's path through the elements whose `data-field` is one of its keys, and a
 * number in the path through the children of a list.
 */
export function explainRefusal(form: HTMLElement, { field, detail }: Problem): string {
  const labels: string[] = [];
  let place: Element = form;
  for (const key of field?.path ?? []) {
    const found =
      typeof key === "number"
        ? place.children[key]
        : place.querySelector(`[data-field="${CSS.escape(key)}"]`);
    if (!found) continue;
    place = found;
    const label = place.querySelector(":scope > legend") ?? place.closest("label")?.querySelector("span");
    if (label) labels.push(label.textContent);
    if (place instanceof HTMLInputElement) break;
  }
  if (!field) return detail;
  if (place instanceof HTMLInputElement) place.focus();
  return labels.length > 0 ? `${labels.join(", ")}: ${field.fault}.` : `${field.fault}.`;
}
