// Leaving a live match for a new one.
import type { Answer } from "../../client/api.ts";
import type { GameTypes } from "../../engine/game.ts";
import type { Seated } from "../../worker/api/contract.ts";
import { askFirst } from "../ui/dialog.ts";
import { translated } from "../ui/language.ts";
import type { Parting } from "./game-page.ts";
import type { OpenMatch } from "./runner-types.ts";
import { withdraw } from "./withdraw.ts";
import { words as shared } from "./words.ts";

const words = translated({
  en: {
    leave: "Leave this match?",
    waitsForYou: "It stays on the home page, among your unfinished matches.",
    movedOn: "The match has moved on.",
  },
  es: {
    leave: "¿Dejar esta partida?",
    waitsForYou: "Queda en la página de inicio, entre tus partidas sin terminar.",
    movedOn: "La partida ha avanzado.",
  },
  ca: {
    leave: "Vols deixar aquesta partida?",
    waitsForYou: "Queda a la pàgina d'inici, entre les partides sense acabar.",
    movedOn: "La partida ha avançat.",
  },
});

/**
 * Gives the new match once the old one has ended as the player was told that it would, or nothing if they would
 * rather stay. The new one is made first, so that its refusal costs them nothing.
 */
export async function leaveFor<T extends GameTypes>(
  left: OpenMatch<T>,
  create: () => Promise<Answer<Seated<T>>>,
): Promise<Answer<Seated<T>> | undefined> {
  const { api, page } = left.runner;
  const consent = await askToLeave(left);
  if (!consent) return undefined;
  const made = await create();
  if (!made.ok || !consent.parting) return made;
  const parted = await api.move(left.context.ticket, { move: consent.parting.move });
  if (parted.ok || parted.problem.code === "match_ended") return made;
  const { match, token } = made.value;
  const unwanted = page.parting?.(match);
  if (unwanted) void withdraw(api, { id: match.id, token }, unwanted.move);
  return parted;
}

/** Play goes on behind the question, and a yes to cancelling is no yes to resigning. */
async function askToLeave<T extends GameTypes>(
  left: OpenMatch<T>,
  news = "",
): Promise<{ parting?: Parting<T> } | undefined> {
  const partingNow = (): Parting<T> | undefined => left.runner.page.parting?.(left.match);
  const parting = partingNow();
  const detail = news + (parting?.warning ?? words.waitsForYou);
  if (!(await askFirst({ title: words.leave, detail, action: shared.newMatch }))) return undefined;
  return partingNow()?.move.type === parting?.move.type ? { parting } : askToLeave(left, `${words.movedOn} `);
}
