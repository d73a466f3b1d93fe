import type { Problem } from "../../worker/api/contract.ts";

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
