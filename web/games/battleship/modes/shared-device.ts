// Two people on one device. The browser keeps both seats, gives neither to its player, and shows one at a time.
import type { Answer, Ticket } from "../../../../client/api.ts";
import type { MatchEvent } from "../../../../engine/game.ts";
import { describeEvent, nameSeat } from "../../../../engine/narrator.ts";
import { otherSeat, type Seat } from "../../../../engine/seat.ts";
import type { Options } from "../../../../games/battleship/model/options.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import { tellBySalvo, texts } from "../../../../games/battleship/texts.ts";
import type { Match, Seated, Update } from "../../../../worker/api/contract.ts";
import type { Runner } from "../../../match/runner-types.ts";
import { keep, keepProgress, keptMatch } from "../../../storage/matches.ts";
import { button, h } from "../../../ui/dom.ts";
import { isSecondClick } from "../../../ui/double-clicks.ts";
import { announce, pause } from "../../../ui/feedback.ts";
import { isInHeader } from "../../../ui/frame.ts";
import { lang, translated } from "../../../ui/language.ts";
import { notice } from "../../../ui/notice.ts";

/** Time to see where a shot fell. */
const LINGER_MS = 1200;

const words = translated({
  en: {
    turnOf: (name: string): string => `${name}, your turn`,
    lookAway: (name: string): string => `${name}: pass the device, and look away.`,
    ready: (name: string): string => `I am ${name}`,
  },
  es: {
    turnOf: (name) => `${name}, te toca`,
    lookAway: (name) => `${name}: pasa el dispositivo y no mires.`,
    ready: (name) => `Soy ${name}`,
  },
  ca: {
    turnOf: (name) => `${name}, et toca`,
    lookAway: (name) => `${name}: passa el dispositiu i no miris.`,
    ready: (name) => `Soc ${name}`,
  },
});

export const takesOptions = true;

export async function create(
  { api }: Runner<Battleship>,
  options: Partial<Options>,
): Promise<Answer<Seated<Battleship>>> {
  const isShared = options.opponent === "friend";
  if (isShared) api.player = undefined;
  // A clock would run while the device changes hands.
  const rules = isShared ? { ...options, turnSeconds: 0 } : options;
  const first = await api.create("battleship", rules, { holdWhenAway: true });
  // Against the CPU, it is an ordinary match.
  if (!first.ok || !first.value.invite) return first;
  return keepBoth(first, await api.join(first.value.match.id, first.value.invite));
}

/** Asking again gives the same seat, so both ask, whichever already has. */
export async function rematched(
  runner: Runner<Battleship>,
  _: Seated<Battleship>,
  previous: string,
): Promise<void> {
  const ask = (seat: Seat): Promise<Answer<Seated<Battleship>>> =>
    runner.api.rematch(ticketOf(previous, seat));
  const seated = await runner.waitFor(ask(0).then(async (first) => keepBoth(first, await ask(1))));
  if (seated) runner.visit(seated.match.id);
}

/** Begins as a spectator, who is sent nothing secret. */
export async function open(runner: Runner<Battleship>, id: string): Promise<void> {
  const update = await runner.waitFor(runner.api.read({ id }));
  if (!update) return;
  const { match, events } = update;
  keepProgress(match, events);
  if (match.result) return sit(runner, id, match.result.winner ?? 0);
  const cover = drawCover(runner, update);
  const seat = seatToMove(match);
  runner.present(cover, texts.summary(match.options, lang), {
    runner,
    context: { ticket: ticketOf(id, seat) },
    match: { ...match, seat },
    isAtStake: events.some((event) => event.type === "placed"),
  });
  if (!isInHeader()) cover.querySelector("button")?.focus();
  announce(cover.querySelector("h2")?.textContent ?? "");
}

function drawCover(runner: Runner<Battleship>, { match, events }: Update<Battleship>): HTMLElement {
  const seat = seatToMove(match);
  const voice = { lang, viewer: null, options: match.options };
  const name = nameSeat(texts, seat, voice);
  const ready = button(words.ready(name), () => isSecondClick() || sit(runner, match.id, seat), "primary");
  const cover = notice(words.turnOf(name), words.lookAway(nameSeat(texts, otherSeat(seat), voice)), ready);
  const othersTurn = events.slice(
    events.findLastIndex((event) => event.type === "joined" || ("seat" in event && event.seat === seat)) + 1,
  );
  const describe = (event: MatchEvent<Battleship>): string[] => describeEvent(texts, event, voice);
  const told = match.options.salvo ? tellBySalvo(othersTurn, voice, describe) : othersTurn.flatMap(describe);
  cover.prepend(...told.map((line) => h("p", { class: "told" }, line)));
  cover.classList.add("handover");
  return cover;
}

async function sit(runner: Runner<Battleship>, id: string, seat: Seat): Promise<void> {
  // What one seat left unsent is not for the other to see or send.
  if (keptMatch(id).seat !== seat) keep(id, { draft: undefined, pending: undefined });
  const ticket = ticketOf(id, seat);
  const update = await runner.waitFor(runner.api.read(ticket));
  if (!update) return;
  const shown = runner.play(ticket, update);
  const { stage, scene } = shown;
  stage.classList.add("together");
  scene.focus?.();
  shown.onShown = async (match) => {
    if (match.result || seatToMove(match) === seat) return;
    await pause(LINGER_MS);
    if (stage.isConnected) await open(runner, id);
  };
}

function seatToMove({ turn, view }: Match<Battleship>): Seat {
  return turn ?? (view.boards[0].placed ? 1 : 0);
}

function ticketOf(id: string, seat: Seat): Ticket {
  return { id, token: keptMatch(id).tokens?.[seat] };
}

function keepBoth(
  first: Answer<Seated<Battleship>>,
  second: Answer<Seated<Battleship>>,
): Answer<Seated<Battleship>> {
  if (!first.ok) return first;
  if (second.ok)
    keep(first.value.match.id, { company: "together", tokens: [first.value.token, second.value.token] });
  return second;
}
