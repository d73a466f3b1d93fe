import { cellAtIndex } from "../../../../games/battleship/model/cells.ts";
import type { Ship } from "../../../../games/battleship/model/fleet.ts";
import { isBesideWreck, MARKS, markAt, SHOT_RESULTS } from "../../../../games/battleship/model/marks.ts";
import { RESULT_NAMES, RULED_OUT, shipName } from "../../../../games/battleship/model/names.ts";
import { set } from "../../../ui/dom.ts";
import { lang } from "../../../ui/language.ts";
import { Grid } from "./grid.ts";
import { drawBerthed, isSunk } from "./ship.ts";

/** All that is known of one seat's waters. */
export interface Waters {
  marks: string[];
  ships: Ship[];
}

/** A grid with ships and shots on it. */
export class BoardGrid extends Grid {
  private pictures = new Map<string, SVGElement>();

  /** With `apart`, the cells where the no-touch rule leaves no room for a ship are marked too. */
  draw({ marks, ships }: Waters, apart = false): void {
    const names = new Map(ships.flatMap(({ name, cells }) => cells.map((cell) => [cell, name])));
    this.cells.forEach((element, index) => {
      const cell = cellAtIndex(index, this.size);
      const name = names.get(cell);
      const result = SHOT_RESULTS.find((known) => MARKS[known] === markAt(marks, cell));
      const clear = apart && !result && !name && isBesideWreck(marks, cell);
      const facts = [
        name && shipName(name, lang),
        result && RESULT_NAMES[result][lang],
        clear && RULED_OUT[lang],
      ];
      set(element, {
        "aria-label": [cell, ...facts].filter(Boolean).join(", "),
        "data-mark": result ?? (clear && "clear"),
        "data-ship": Boolean(name),
      });
    });
    this.drawShips(ships, marks);
  }

  picture(ship: Ship): SVGElement {
    return this.pictures.get(keyOf(ship)) ?? drawBerthed(ship);
  }

  /** A ship keeps its element, so that the next shot does not cut its sinking short. */
  private drawShips(ships: Ship[], marks: string[]): void {
    const pictures = new Map<string, SVGElement>();
    for (const ship of ships) {
      pictures.set(keyOf(ship), set(this.picture(ship), { "data-sunk": isSunk(ship, marks) }));
    }
    for (const [key, picture] of this.pictures) if (!pictures.has(key)) picture.remove();
    this.harbour.append(...[...pictures.values()].filter((picture) => !picture.parentNode));
    this.pictures = pictures;
  }
}

function keyOf({ name, cells }: Ship): string {
  return `${cells} ${name}`;
}
