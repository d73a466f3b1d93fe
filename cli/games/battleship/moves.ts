// The commands that act on the match on the table.
import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { otherSeat } from "../../../engine/seat.ts";
import type { Hint } from "../../../games/battleship/coach/schema.ts";
import { boardRules } from "../../../games/battleship/fleet.ts";
import { alreadyPlaced, notACell, placementIsRandom } from "../../../games/battleship/refusals.ts";
import { readTarget } from "../../../games/battleship/target.ts";
import type { Battleship, BoardView } from "../../../games/battleship/types.ts";
import { percent } from "../../shell/lines.ts";
import { allowed, Refusal } from "../../shell/refusal.ts";
import { echo } from "../../shell/typed.ts";
import { isNamed, type Names } from "../../shell/vocabulary.ts";
import type { Sitting } from "../sitting.ts";
import { drawHeatMap } from "./boards.ts";
import { readShip, shipsLeft } from "./placing.ts";
import { RANDOM } from "./settings.ts";
import type { Table } from "./table.ts";

export const UNDO: Names = { en: ["undo"], es: ["deshacer"], ca: ["desfer"] };

function enemyBoard({ match }: Sitting<Battleship>): BoardView {
  return match.view.boards[otherSeat(match.seat ?? 0)];
}

export async function fire(table: Table, typed: string): Promise<void> {
  const sitting = table.inPlay();
  if (!typed) throw new Refusal(table.words.howToFire);
  const target = readTarget(typed, enemyBoard(sitting).marks);
  const unread = !target.ok && target.refusal.code === "not_a_cell";
  const cell = allowed(unread ? notACell(echo(typed)) : target, table.context.lang);
  await sitting.move({ type: "fire", cell });
}

export async function place(table: Table, rest: string): Promise<void> {
  const { lang } = table.context;
  const sitting = table.inPlay();
  const screen = table.shown();
  const { options } = sitting.match;
  if (!screen.placing) allowed(options.placement === "random" ? placementIsRandom() : alreadyPlaced(), lang);
  if (isNamed(RANDOM, rest)) return sitting.move({ type: "place" });
  if (isNamed(UNDO, rest)) {
    if (!screen.draft.pop()) throw new Refusal(table.words.nothingToUndo);
    return screen.showDraft();
  }
  const rules = boardRules(options);
  const ships = [...screen.draft, readShip(rest, rules, screen.draft, lang)];
  if (shipsLeft(rules, ships).length === 0) return sitting.move({ type: "place", ships });
  screen.draft = ships;
  screen.showDraft();
}

export async function hint(table: Table): Promise<void> {
  const { words, context } = table;
  const sitting = table.inPlay();
  const advice = await sitting.server.ask<Hint, Battleship>((api) => api.hint(sitting.ticket));
  const { cell } = advice.move;
  context.terminal.print(
    advice.exact ? words.chances : words.estimated,
    ...drawHeatMap(enemyBoard(sitting), advice),
    words.bestShot(cell, percent(advice.chances[cell] ?? 0)),
  );
}

/** A file that the user names is never overwritten. */
export async function saveRecord(table: Table, file: string): Promise<void> {
  const { words, context } = table;
  const { server, match } = table.shown().sitting;
  const record = await server.ask((api) => api.record(match.id));
  const path = file
    ? resolve(file.replace(/^(["'])(.*)\1$/, "$2"))
    : join(context.folder.make("records"), `${encodeURIComponent(match.id)}.json`);
  try {
    await writeFile(path, `${JSON.stringify(record, null, 2)}\n`, { flag: file ? "wx" : "w" });
  } catch (error) {
    throw new Refusal(words.notSaved((error as Error).message));
  }
  context.terminal.print(words.saved(path));
}
