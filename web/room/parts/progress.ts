import type { Room } from "../../../worker/api/contract.ts";
import { fill, h } from "../../ui/dom.ts";
import { translated } from "../../ui/language.ts";

const TICK_MS = 250;

const words = translated({
  en: {
    players: (count: number) => `${count} ${count === 1 ? "player" : "players"}`,
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    inPlay: (count: number) => `${count} ${count === 1 ? "match" : "matches"} in play`,
    next: (time: string) => `next round in ${time}`,
    left: (time: string) => `${time} left`,
    needsTwo: "waiting for two players to be here",
    ended: "The tournament is over",
  },
  es: {
    players: (count) => `${count} ${count === 1 ? "jugador" : "jugadores"}`,
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    inPlay: (count) => `${count} ${count === 1 ? "partida" : "partidas"} en juego`,
    next: (time) => `siguiente ronda en ${time}`,
    left: (time) => `Quedan ${time}`,
    needsTwo: "esperando a que haya dos jugadores",
    ended: "El torneo ha terminado",
  },
  ca: {
    players: (count) => `${count} ${count === 1 ? "jugador" : "jugadors"}`,
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    inPlay: (count) => `${count} ${count === 1 ? "partida" : "partides"} en joc`,
    next: (time) => `propera ronda en ${time}`,
    left: (time) => `Queden ${time}`,
    needsTwo: "esperant que hi hagi dos jugadors",
    ended: "El torneig s'ha acabat",
  },
});

/** How far a room has got, and what it is waiting for. */
export class ProgressLine {
  readonly element = h("p", { class: "room-progress" });
  private timer?: ReturnType<typeof setInterval>;

  show(room: Room, serverNow: string): void {
    const serverAheadMs = Date.parse(serverNow) - Date.now();
    const tick = (): void => {
      const text = describe(room, Date.now() + serverAheadMs);
      if (text !== this.element.textContent) fill(this.element, text);
    };
    this.stop();
    tick();
    if (room.status === "playing") this.timer = setInterval(tick, TICK_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }
}

function describe(room: Room, now: number): string {
  const { status, round, rounds, playingCount, nextRoundAt, endsAt } = room;
  if (status !== "playing") return status === "open" ? words.players(room.memberCount) : words.ended;
  const stage = endsAt
    ? words.left(timeUntil(endsAt, now))
    : words.round(round, Math.max(rounds ?? 0, round));
  if (playingCount > 0) return `${stage} · ${words.inPlay(playingCount)}`;
  const canPair = room.members.filter((member) => member.status === "present").length >= 2;
  if (nextRoundAt && (canPair || now < Date.parse(nextRoundAt)))
    return `${stage} · ${words.next(timeUntil(nextRoundAt, now))}`;
  return canPair ? stage : `${stage} · ${words.needsTwo}`;
}

function timeUntil(time: string, now: number): string {
  const seconds = Math.max(Math.ceil((Date.parse(time) - now) / 1000), 0);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
