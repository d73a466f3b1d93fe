// What the pages and the terminal both say of a room.
import type { Lang, Phrase } from "./language.ts";
import { clockUntil } from "./numbers.ts";
import { plural } from "./plural.ts";

/** As much of the API's room as says how far it has got. */
export interface RoomProgress {
  status: "open" | "playing" | "ended";
  round: number;
  rounds: number | null;
  memberCount: number;
  playingCount: number;
  nextRoundAt: string | null;
  endsAt: string | null;
  members: { status: string }[];
}

export const PAIRING_NAMES: Record<"swiss" | "round-robin" | "arena", Phrase> = {
  swiss: { en: "Swiss", es: "Suizo", ca: "Suís" },
  "round-robin": { en: "Round robin", es: "Liga", ca: "Lliga" },
  arena: { en: "Arena", es: "Arena", ca: "Arena" },
};

export const STATUS_NAMES: Record<"present" | "away" | "left" | "removed", Phrase> = {
  present: { en: "present", es: "presente", ca: "present" },
  away: { en: "away", es: "ausente", ca: "absent" },
  left: { en: "left", es: "se fue", ca: "ha marxat" },
  removed: { en: "removed", es: "fuera", ca: "fora" },
};

export const YOUR_NAME: Phrase = { en: "Your name", es: "Tu nombre", ca: "El teu nom" };

export const SITTING_OUT: Phrase = {
  en: "You sit this round out",
  es: "Esta ronda descansas",
  ca: "Aquesta ronda descanses",
};

export const NOT_PAIRED: Phrase = {
  en: "Your clock ran out, so you are not being paired.",
  es: "Se te acabó el tiempo, así que no se te empareja.",
  ca: "Se t'ha acabat el temps, i per això no se t'aparella.",
};

/** Asked before something that cannot be undone. `action` names the button that agrees. */
export interface Question {
  action: string;
  title: string;
  detail: string;
}

interface HostQuestions {
  end: Question;
  erase(code: string): Question;
  remove(name: string): Question;
}

export const HOST_QUESTIONS: Record<Lang, HostQuestions> = {
  en: {
    end: {
      action: "End the tournament",
      title: "End the tournament now?",
      detail: "Each unfinished match goes to whoever has more hits, and no more are played.",
    },
    erase: (code) => ({
      action: "Erase the room",
      title: `Erase room ${code}?`,
      detail: "Its standings and names go for good. Download first whatever you want to keep.",
    }),
    remove: (name) => ({
      action: "Remove",
      title: `Remove ${name}?`,
      detail: "Their name goes from the room and its matches, and they cannot come back.",
    }),
  },
  es: {
    end: {
      action: "Terminar el torneo",
      title: "¿Terminar ya el torneo?",
      detail: "Cada partida sin terminar es para quien lleve más aciertos, y no se juegan más.",
    },
    erase: (code) => ({
      action: "Borrar la sala",
      title: `¿Borrar la sala ${code}?`,
      detail:
        "La clasificación y los nombres se pierden para siempre. Descarga antes lo que quieras guardar.",
    }),
    remove: (name) => ({
      action: "Sacar",
      title: `¿Sacar a ${name}?`,
      detail: "Su nombre desaparece de la sala y de sus partidas, y no podrá volver.",
    }),
  },
  ca: {
    end: {
      action: "Acaba el torneig",
      title: "Vols acabar ja el torneig?",
      detail: "Cada partida sense acabar és per a qui porti més encerts, i no se'n juguen més.",
    },
    erase: (code) => ({
      action: "Esborra la sala",
      title: `Vols esborrar la sala ${code}?`,
      detail: "La classificació i els noms es perden per sempre. Baixa abans el que vulguis guardar.",
    }),
    remove: (name) => ({
      action: "Treu",
      title: `Vols treure ${name}?`,
      detail: "El seu nom desapareix de la sala i de les partides, i no hi podrà tornar.",
    }),
  },
};

const en = {
  players: (count: number): string => plural("en", count, "# player", "# players"),
  round: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
  timeLeft: (clock: string): string => `${clock} left`,
  ended: "The tournament is over",
  inPlay: (count: number): string => plural("en", count, "# match in play", "# matches in play"),
  nextRound: (clock: string): string => `next round in ${clock}`,
  needsTwo: "waiting for two players to be here",
};

const PROGRESS_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    players: (count) => plural("es", count, "# jugador", "# jugadores"),
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    timeLeft: (clock) => `Quedan ${clock}`,
    ended: "El torneo ha terminado",
    inPlay: (count) => plural("es", count, "# partida en juego", "# partidas en juego"),
    nextRound: (clock) => `siguiente ronda en ${clock}`,
    needsTwo: "esperando a que haya dos jugadores",
  },
  ca: {
    players: (count) => plural("ca", count, "# jugador", "# jugadors"),
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    timeLeft: (clock) => `Queden ${clock}`,
    ended: "El torneig s'ha acabat",
    inPlay: (count) => plural("ca", count, "# partida en joc", "# partides en joc"),
    nextRound: (clock) => `propera ronda en ${clock}`,
    needsTwo: "esperant que hi hagi dos jugadors",
  },
};

export function nameRoom(code: string, lang: Lang): string {
  return { en: `Room ${code}`, es: `Sala ${code}`, ca: `Sala ${code}` }[lang];
}

/** How far a room has got, and what it is waiting for. */
export function describeProgress(room: RoomProgress, lang: Lang, now: number): string {
  return [describeStage(room, lang, now), describeWait(room, lang, now)].filter(Boolean).join(" · ");
}

export function describeStage(room: RoomProgress, lang: Lang, now: number): string {
  const { status, round, rounds, endsAt } = room;
  const words = PROGRESS_WORDS[lang];
  if (status !== "playing") return status === "open" ? words.players(room.memberCount) : words.ended;
  return endsAt ? words.timeLeft(clockUntil(endsAt, now)) : words.round(round, Math.max(rounds ?? 0, round));
}

export function describeWait(room: RoomProgress, lang: Lang, now: number): string | undefined {
  const { status, playingCount, nextRoundAt, members } = room;
  const words = PROGRESS_WORDS[lang];
  if (status !== "playing") return undefined;
  if (playingCount > 0) return words.inPlay(playingCount);
  const canPair = members.filter((member) => member.status === "present").length >= 2;
  if (nextRoundAt && (canPair || now < Date.parse(nextRoundAt)))
    return words.nextRound(clockUntil(nextRoundAt, now));
  return canPair ? undefined : words.needsTwo;
}
