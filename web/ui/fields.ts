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
