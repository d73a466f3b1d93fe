import type { ShipKind } from "../../../../games/battleship/model/fleet.ts";
import { AFLOAT, shipName } from "../../../../games/battleship/model/names.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import { lang } from "../../../ui/language.ts";
import type { Waters } from "../board/board.ts";
import { drawShip, isSunk } from "../board/ship.ts";
import { words } from "./words.ts";

/** Each kind of ship in a fleet, with its length and how many are still afloat. */
export class Inventory {
  readonly element: HTMLElement;
  private readonly rows: { kind: ShipKind; item: HTMLElement; tally: HTMLElement }[];

  constructor(fleet: ShipKind[]) {
    this.rows = fleet.map((kind) => {
      const tally = h("b");
      const item = h(
        "li",
        { title: shipName(kind.name, lang) },
        drawShip(kind.name, kind.size),
        h("span", { class: "kind" }, shipName(kind.name, lang)),
        h(
          "span",
          { class: "length" },
          h("span", { class: "visually-hidden" }, words.length),
          ` ${kind.size}`,
        ),
        tally,
        h("span", { class: "visually-hidden" }, AFLOAT[lang]),
      );
      return { kind, item, tally };
    });
    this.element = h("ul", { class: "inventory" }, ...this.rows.map(({ item }) => item));
  }

  /** Counted from the waters as drawn, so it never runs ahead of a shot that is being paced. */
  draw({ ships, marks }: Waters): void {
    const wrecks = ships.filter((ship) => isSunk(ship, marks));
    for (const { kind, item, tally } of this.rows) {
      const afloat = kind.count - wrecks.filter(({ name }) => name === kind.name).length;
      fill(tally, `${afloat}/${kind.count}`);
      set(item, { "data-sunk": afloat === 0 });
    }
  }
}
