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
  stopsAt: string | null;
  paused: boolean;
  deserted: boolean;
  cutShort?: true;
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

export const TOO_LATE: Phrase = {
  en: "The last round has already begun",
  es: "La última ronda ya ha empezado",
  ca: "L'última ronda ja ha començat",
};

export const CUT_SHORT: Phrase = {
  en: "The room has reached this site's daily limit",
  es: "La sala ha llegado al límite diario de este sitio",
  ca: "La sala ha arribat al límit diari d'aquest lloc web",
};

export const SITTING_OUT: Phrase = {
  en: "You sit this round out",
  es: "Esta ronda descansas",
  ca: "Aquesta ronda descanses",
};

export const REMOVED: Phrase = {
  en: "The host has removed you from this room",
  es: "Quien organiza te ha sacado de esta sala",
  ca: "Qui organitza t'ha tret d'aquesta sala",
};

export const OPPONENT_REMOVED: Phrase = {
  en: "The host has removed your opponent from the room.",
  es: "Quien organiza ha sacado a tu rival de la sala.",
  ca: "Qui organitza ha tret el teu rival de la sala.",
};

export const NOBODY_REMOVED: Phrase = {
  en: "There is no removal to undo.",
  es: "No hay nadie a quien readmitir.",
  ca: "No hi ha ningú per readmetre.",
};

export function explainRejoinCode(name: string, lang: Lang): string {
  return {
    en: `With this rejoin code, ${name} takes their place back on another device. It works once, for ten minutes.`,
    es: `Con este código de regreso, ${name} recupera su puesto en otro aparato. Vale una vez, durante diez minutos.`,
    ca: `Amb aquest codi de retorn, ${name} recupera el seu lloc en un altre aparell. Val un cop, durant deu minuts.`,
  }[lang];
}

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
      detail:
        "Their name goes from the room and its matches, any match in play goes to their opponent, and only you can bring them back.",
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
      detail:
        "Su nombre desaparece de la sala y de sus partidas, la que esté jugando es para su rival, y solo tú podrás readmitirlo.",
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
      detail:
        "El seu nom desapareix de la sala i de les partides, la que estigui jugant és per al rival, i només tu el podràs readmetre.",
    }),
  },
};

const en = {
  players: (count: number): string => plural("en", count, "# player", "# players"),
  round: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
  timeLeft: (clock: string): string => `${clock} left`,
  lastMatches: "The last matches",
  ended: "The tournament is over",
  inPlay: (count: number): string => plural("en", count, "# match in play", "# matches in play"),
  nextRound: (clock: string): string => `next round in ${clock}`,
  needsTwo: "waiting for two players to be here",
  paused: "paused by the host",
  deserted: "waiting, since nobody is connected",
  stopping: (clock: string): string => `waiting ${clock} for players who are not connected`,
};

const PROGRESS_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    players: (count) => plural("es", count, "# jugador", "# jugadores"),
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    timeLeft: (clock) => `Quedan ${clock}`,
    lastMatches: "Últimas partidas",
    ended: "El torneo ha terminado",
    inPlay: (count) => plural("es", count, "# partida en juego", "# partidas en juego"),
    nextRound: (clock) => `siguiente ronda en ${clock}`,
    needsTwo: "esperando a que haya dos jugadores",
    paused: "quien organiza ha hecho una pausa",
    deserted: "en espera, porque no hay nadie conectado",
    stopping: (clock) => `esperando ${clock} a quienes no están conectados`,
  },
  ca: {
    players: (count) => plural("ca", count, "# jugador", "# jugadors"),
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    timeLeft: (clock) => `Queden ${clock}`,
    lastMatches: "Últimes partides",
    ended: "El torneig s'ha acabat",
    inPlay: (count) => plural("ca", count, "# partida en joc", "# partides en joc"),
    nextRound: (clock) => `propera ronda en ${clock}`,
    needsTwo: "esperant que hi hagi dos jugadors",
    paused: "qui organitza ha fet una pausa",
    deserted: "en espera, perquè no hi ha ningú connectat",
    stopping: (clock) => `esperant ${clock} els qui no estan connectats`,
  },
};

export function nameRoom(code: string, lang: Lang): string {
  return { en: `Room ${code}`, es: `Sala ${code}`, ca: `Sala ${code}` }[lang];
}

/** How far a room has got, and what it is waiting for. */
export function describeProgress(room: RoomProgress, lang: Lang, now: number): string {
  const parts = [
    describeStage(room, lang, now),
    describeWait(room, lang, now),
    room.cutShort && CUT_SHORT[lang],
  ];
  return parts.filter(Boolean).join(" · ");
}

export function describeStage(room: RoomProgress, lang: Lang, now: number): string {
  const { status, round, rounds, endsAt } = room;
  const words = PROGRESS_WORDS[lang];
  if (status !== "playing") return status === "open" ? words.players(room.memberCount) : words.ended;
  if (room.cutShort) return words.lastMatches;
  if (endsAt) return words.timeLeft(clockUntil(endsAt, now));
  // An arena has no time to show while it waits.
  return rounds === null ? PAIRING_NAMES.arena[lang] : words.round(round, Math.max(rounds, round));
}

export function describeWait(room: RoomProgress, lang: Lang, now: number): string | undefined {
  const { status, playingCount, nextRoundAt, stopsAt, members } = room;
  const words = PROGRESS_WORDS[lang];
  if (status !== "playing") return undefined;
  if (room.paused) return words.paused;
  if (room.deserted) return words.deserted;
  if (stopsAt) return words.stopping(clockUntil(stopsAt, now));
  if (playingCount > 0) return words.inPlay(playingCount);
  const canPair = members.filter((member) => member.status === "present").length >= 2;
  if (nextRoundAt && (canPair || now < Date.parse(nextRoundAt)))
    return words.nextRound(clockUntil(nextRoundAt, now));
  return canPair ? undefined : words.needsTwo;
}
