import { MAX_SIZE } from "../../../../games/battleship/model/cells.ts";
import { MAX_SHIP_KINDS, MAX_SHIPS, type ShipKind } from "../../../../games/battleship/model/fleet.ts";
import { shipName } from "../../../../games/battleship/model/names.ts";
import { MAX_NAME_LENGTH } from "../../../../words/text.ts";
import { button, h } from "../../../ui/dom.ts";
import type { Field } from "../../../ui/fields.ts";
import { lang } from "../../../ui/language.ts";
import { words } from "./words.ts";

/** A fleet of the player's own, a row for each kind. Adding or removing a row is an `input` event too. */
export function fleetTable(fleet: ShipKind[]): Field<ShipKind[]> {
  const rows = new Set<Field<ShipKind>>();
  const body = h("tbody");

  const changed = (): void => {
    add.disabled = rows.size >= MAX_SHIP_KINDS;
    for (const remove of body.querySelectorAll("button")) remove.disabled = rows.size === 1;
    body.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const append = (kind: ShipKind): HTMLElement => {
    const row = kindRow(kind, () => {
      rows.delete(row);
      row.element.remove();
      changed();
      add.focus();
    });
    rows.add(row);
    body.append(row.element);
    changed();
    return row.element;
  };
  const value = (): ShipKind[] => [...rows].map((row) => row.value());
  const addKind = (): void =>
    append({ name: freeName(value()), count: 1, size: 2 })
      .querySelector("input")
      ?.select();
  const add = button(words.add, addKind, "quiet");

  for (const kind of fleet) append(kind);
  const headings = [
    words.name,
    words.count,
    words.length,
    h("span", { class: "visually-hidden" }, words.remove),
  ];
  const head = h("thead", {}, h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading))));
  return { element: h("fieldset", { class: "field fleet-table" }, h("table", {}, head, body), add), value };
}

function freeName(fleet: ShipKind[]): string {
  let number = fleet.length + 1;
  while (fleet.some(({ name }) => name === `${words.ship} ${number}`)) number++;
  return `${words.ship} ${number}`;
}

function kindRow(kind: ShipKind, remove: () => void): Field<ShipKind> {
  const shown = shipName(kind.name, lang);
  const name = h("input", { "aria-label": words.name, value: shown, maxlength: MAX_NAME_LENGTH });
  const number = (label: string, value: number, max: number): HTMLInputElement =>
    h("input", { type: "number", "aria-label": label, value, min: 1, max });
  const count = number(words.count, kind.count, MAX_SHIPS);
  const size = number(words.length, kind.size, MAX_SIZE);
  const cross = { type: "button", class: "icon-button close", "aria-label": words.remove, onclick: remove };
  return {
    element: h("tr", {}, ...[name, count, size, h("button", cross)].map((control) => h("td", {}, control))),
    value() {
      const typed = name.value.trim().normalize();
      // A preset's ship that was not renamed keeps its picture and its translations.
      return {
        name: typed === shown ? kind.name : typed,
        count: count.valueAsNumber,
        size: size.valueAsNumber,
      };
    },
  };
}
