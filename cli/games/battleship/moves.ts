// What the commands do to the open match.

import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { otherSeat } from "../../../engine/seat.ts";
import { describeHint } from "../../../games/battleship/coach/advice.ts";
import type { Hint } from "../../../games/battleship/model/coach-schema.ts";
import { boardRules } from "../../../games/battleship/model/fleet.ts";
import { alreadyPlaced, notACell, placementIsRandom } from "../../../games/battleship/model/refusals.ts";
import { readTarget } from "../../../games/battleship/model/target.ts";
import type { Battleship, BoardView } from "../../../games/battleship/model/types.ts";
import { mayCancel } from "../../../games/battleship/phase.ts";
import { readSalvo, splitCells } from "../../../games/battleship/salvo.ts";
import { allowed, Refusal } from "../../../system/refusal.ts";
import { isNamed, type Names } from "../../../words/vocabulary.ts";
import { confirm } from "../../shell/confirm.ts";
import { echo, unquote } from "../../shell/typed.ts";
import type { MatchConnection } from "../connection.ts";
import { writeReview } from "../review/review.ts";
import { howToFire } from "./advice.ts";
import { drawHeatMap } from "./boards.ts";
import type { Session } from "./session.ts";
import { RANDOM } from "./settings.ts";
import { readShip, shipsLeft } from "./typed-ships.ts";

export const UNDO: Names = { en: ["undo"], es: ["deshacer"], ca: ["desfer"] };

function enemyBoard({ match }: MatchConnection<Battleship>): BoardView {
  return match.view.boards[otherSeat(match.seat ?? 0)];
}

export async function fire(session: Session, typed: string): Promise<void> {
  const connection = session.inPlay();
  if (!typed) throw new Refusal(howToFire(connection.match, session.words));
  if (connection.match.options.salvo) return fireSalvo(session, connection, typed);
  const target = readTarget(typed, enemyBoard(connection).marks);
  const unread = !target.ok && target.refusal.code === "not_a_cell";
  const cell = allowed(unread ? notACell(echo(typed)) : target, session.context.lang);
  await connection.play({ type: "fire", cell }, cell);
}

function fireSalvo(
  { context }: Session,
  connection: MatchConnection<Battleship>,
  typed: string,
): Promise<void> {
  const { view, seat } = connection.match;
  const cells = allowed(readSalvo(splitCells(typed).map(echo), view, seat ?? 0), context.lang);
  return connection.play({ type: "salvo", cells }, cells.join(" "));
}

export async function resign(session: Session): Promise<void> {
  const { words, context } = session;
  const connection = session.inPlay();
  const { match } = connection;
  // With nobody in the other seat there is no loser. `cancel` keeps it so if someone sits down meanwhile.
  if (match.status === "waiting" && context.terminal.interactive) return connection.move({ type: "cancel" });
  const question = mayCancel(match) ? `${words.cancelInstead} ${words.sureToResign}` : words.sureToResign;
  if (await confirm(context, question)) await connection.move({ type: "resign" });
}

/** Not before the end, when it would be a hint. */
export async function review(session: Session): Promise<void> {
  const { words, context } = session;
  const { connection } = session.shown();
  if (!connection.ended) throw new Refusal(words.reviewAfterEnd);
  context.terminal.print(...(await writeReview(context, connection)));
}

export async function place(session: Session, rest: string): Promise<void> {
  const { lang } = session.context;
  const connection = session.inPlay();
  const screen = session.shown();
  const { options } = connection.match;
  if (!screen.placing) allowed(options.placement === "random" ? placementIsRandom() : alreadyPlaced(), lang);
  if (isNamed(RANDOM, rest)) return connection.move({ type: "place" });
  if (isNamed(UNDO, rest)) {
    if (!screen.draft.pop()) throw new Refusal(session.words.nothingToUndo);
    return screen.showDraft();
  }
  const rules = boardRules(options);
  const ships = [...screen.draft, readShip(rest, rules, screen.draft, lang)];
  if (shipsLeft(rules, ships).length === 0) return connection.move({ type: "place", ships });
  screen.draft = ships;
  screen.showDraft();
}

export async function hint(session: Session): Promise<void> {
  const { words, context } = session;
  const connection = session.inPlay();
  const given = await connection.server.ask<Hint, Battleship>((api) => api.hint(connection.ticket));
  const { advice, key } = describeHint(given, context.lang);
  context.terminal.print(`${key} ${words.certain}`, ...drawHeatMap(enemyBoard(connection), given), advice);
}

/** A file that the user names is never overwritten. */
export async function saveRecord(session: Session, file: string): Promise<void> {
  const { words, context } = session;
  const { server, match } = session.shown().connection;
  const record = await server.ask((api) => api.record(match.id));
  const path = file
    ? resolve(unquote(file))
    : join(context.folder.make("records"), `${encodeURIComponent(match.id)}.json`);
  try {
    await writeFile(path, `${JSON.stringify(record, null, 2)}\n`, { flag: file ? "wx" : "w" });
  } catch (error) {
    throw new Refusal(words.notSaved((error as Error).message));
  }
  context.terminal.print(words.saved(path));
}
