import type { GameTexts, MatchEvent, PairedBy, Voice } from "../../engine/game.ts";
import { nameSeat } from "../../engine/narrator.ts";
import type { Lang } from "../../words/language.ts";
import type { Ship } from "./model/fleet.ts";
import { SHOT_RESULTS } from "./model/marks.ts";
import { FLEET_NAMES, LEVEL_NAMES, RESULT_NAMES, shipName } from "./model/names.ts";
import type { Options } from "./model/options.ts";
import type { Battleship, Event } from "./model/types.ts";
import { type ShotEvent, volleysIn } from "./model/volleys.ts";

const en = {
  placed: "fleet placed",
  paused: "clock paused",
  resigned: "white flag",
  cancelled: "Match called off",
  missileAt: "missile at",
  friends: "between friends",
  "quick-match": "quick match",
  room: "tournament",
  noTouching: "no touching",
  shootAgain: "a hit shoots again",
  salvo: "salvo",
  noClock: "no clock",
  aTurn: "s a turn",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    placed: "flota colocada",
    paused: "reloj en pausa",
    resigned: "bandera blanca",
    cancelled: "Partida anulada",
    missileAt: "misil a",
    friends: "entre amigos",
    "quick-match": "partida rápida",
    room: "torneo",
    noTouching: "sin tocarse",
    shootAgain: "quien acierta repite",
    salvo: "salvas",
    noClock: "sin reloj",
    aTurn: "s por turno",
  },
  ca: {
    placed: "flota col·locada",
    paused: "rellotge aturat",
    resigned: "bandera blanca",
    cancelled: "Partida anul·lada",
    missileAt: "míssil a",
    friends: "entre amics",
    "quick-match": "partida ràpida",
    room: "torneig",
    noTouching: "sense tocar-se",
    shootAgain: "qui encerta repeteix",
    salvo: "salves",
    noClock: "sense rellotge",
    aTurn: "s per torn",
  },
};

function describeShip({ name, cells }: Ship, lang: Lang): string {
  return `${shipName(name, lang)} ${cells.length > 1 ? `${cells[0]}-${cells.at(-1)}` : cells[0]}`;
}

function describeAction(event: Event, lang: Lang): string {
  if (event.type !== "shot") return WORDS[lang][event.type];
  const ship = event.ship ? ` (${describeShip(event.ship, lang)})` : "";
  return `${WORDS[lang].missileAt} ${event.cell}, ${RESULT_NAMES[event.result][lang]}${ship}`;
}

function summary(options: Options, lang: Lang, pairedBy?: PairedBy): string {
  const { size, fleet, turnSeconds } = options;
  const words = WORDS[lang];
  return [
    `${size} × ${size}`,
    typeof fleet === "string"
      ? FLEET_NAMES[fleet][lang]
      : fleet.map((kind) => `${kind.count} ${shipName(kind.name, lang)} (${kind.size})`).join(" + "),
    options.opponent === "cpu" ? `CPU ${LEVEL_NAMES[options.level][lang]}` : words[pairedBy ?? "friends"],
    turnSeconds ? `${turnSeconds} ${words.aTurn}` : words.noClock,
    !options.touching && words.noTouching,
    options.shootAgain && words.shootAgain,
    options.salvo && words.salvo,
  ]
    .filter(Boolean)
    .join(", ");
}

export const texts: GameTexts<Battleship> = {
  title: { en: "Battleship", es: "Hundir la flota", ca: "Enfonsar la flota" },
  reasons: {
    fleet_sunk: { en: "fleet sunk", es: "flota hundida", ca: "flota enfonsada" },
    resigned: { en: "by resignation", es: "por rendición", ca: "per rendició" },
    forfeit: { en: "three turns missed", es: "tres turnos perdidos", ca: "tres torns perduts" },
    cancelled: { en: "cancelled", es: "partida cancelada", ca: "partida cancel·lada" },
  },
  seatName(seat, { opponent }) {
    if (opponent === "cpu" && seat === 1) return { en: "CPU", es: "CPU", ca: "CPU" };
    const number = opponent === "friend" ? ` ${seat + 1}` : "";
    return { en: `Player${number}`, es: `Jugador${number}`, ca: `Jugador${number}` };
  },
  summary,
  event(event, voice) {
    const action = describeAction(event, voice.lang);
    // The server also cancels, for a seat that is absent, and the event does not say which it was.
    return [event.type === "cancelled" ? action : `${nameSeat(texts, event.seat, voice)}: ${action}`];
  },
  reveal: ({ fleets }, voice: Voice<Battleship>) =>
    fleets.map(({ seat, ships }) => {
      const fleet = ships.map((ship) => describeShip(ship, voice.lang)).join(", ");
      return `${nameSeat(texts, seat, voice)}: ${fleet}`;
    }),
};

/** Gives each salvo one line, and leaves the other events to `describe`. */
export function tellBySalvo(
  events: MatchEvent<Battleship>[],
  voice: Voice<Battleship>,
  describe: (event: MatchEvent<Battleship>) => string | string[],
): string[] {
  const byFirst = new Map(volleysIn(events, { salvo: true }).map((shots) => [shots[0], shots]));
  return events.flatMap((event) => {
    if (event.type !== "shot") return describe(event);
    const shots = byFirst.get(event);
    return shots ? `${nameSeat(texts, event.seat, voice)}: ${describeSalvo(shots, voice)}` : [];
  });
}

function describeSalvo(shots: ShotEvent[], { lang }: Voice<Battleship>): string {
  return SHOT_RESULTS.flatMap((result) => {
    const cells = shots
      .filter((shot) => shot.result === result)
      .map(({ cell, ship }) => (ship ? `${cell} (${shipName(ship.name, lang)})` : cell));
    return cells.length > 0 ? `${RESULT_NAMES[result][lang]} ${cells.join(" ")}` : [];
  }).join("; ");
}
