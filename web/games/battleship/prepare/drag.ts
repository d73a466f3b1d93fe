import { makeCell } from "../../../../games/battleship/model/cells.ts";
import { cellOf, type Grid } from "../board/grid.ts";

/**
 * `begin` gets the cell pressed. If something there can be dragged, it gives what to do at each new
 * cell. `drop` ends a drag that left its first cell.
 */
export function onDrag(
  grid: Grid,
  begin: (cell: string) => ((to: string) => void) | undefined,
  drop: () => void,
): void {
  grid.element.addEventListener("pointerdown", (down) => {
    let at = cellOf(down);
    const move = at && down.isPrimary && down.button === 0 ? begin(at) : undefined;
    if (!move) return;
    const dragging = new AbortController();
    const { signal } = dragging;
    let moved = false;
    const follow = (event: PointerEvent): void => {
      const cell = cellUnder(grid, event);
      if (event.pointerId !== down.pointerId || cell === at) return;
      // With the pointer captured, the click that ends the drag lands on no cell, so it is not a tap.
      grid.element.setPointerCapture(event.pointerId);
      at = cell;
      moved = true;
      move(cell);
    };
    const end = (): void => {
      dragging.abort();
      if (moved) drop();
    };
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  });
}

/** The nearest cell, so that a drag may stray off the board. */
function cellUnder({ harbour, size }: Grid, { clientX, clientY }: PointerEvent): string {
  const { left, top, width } = harbour.getBoundingClientRect();
  const line = (offset: number): number =>
    Math.min(Math.max(Math.floor((offset / width) * size), 0), size - 1);
  return makeCell({ column: line(clientX - left), row: line(clientY - top) });
}
