import { type Refusal, refuser } from "../../engine/outcome.ts";
import type { Lang } from "../../words/language.ts";
import { MAX_IDLE_MESSAGES, MAX_MESSAGE_BYTES, MAX_SOCKETS_A_SEAT, MAX_SPECTATORS } from "./limits.ts";
import type { Problem } from "./match.ts";

export const MATCH_REFUSALS = {
  malformed_json: 400,
  practice_not_allowed: 400,
  hello_first: 400,
  token_required: 401,
  wrong_token: 401,
  wrong_invite: 401,
  no_such_match: 404,
  seat_taken: 409,
  key_reused: 409,
  stale_seq: 409,
  match_not_ended: 409,
  no_opponent: 409,
  cannot_cancel: 409,
  too_large: 413,
  too_many_sockets: 429,
  too_many_messages: 429,
  server_error: 500,
} as const;

const refuse = refuser(MATCH_REFUSALS);

export const MALFORMED_JSON = refuse("malformed_json", {
  en: "What was sent is not valid JSON.",
  es: "Lo que se ha enviado no es JSON válido.",
  ca: "El que s'ha enviat no és JSON vàlid.",
});

export const PRACTICE_NOT_ALLOWED = refuse("practice_not_allowed", {
  en: "A match against a friend takes no seed or script: whoever chose it would know the other's secrets.",
  es: "Una partida contra un amigo no admite semilla ni guion: quien los eligiera sabría los secretos del otro.",
  ca: "Una partida contra un amic no admet llavor ni guió: qui els triés sabria els secrets de l'altre.",
});

export const HELLO_FIRST = refuse("hello_first", {
  en: 'The first message on a socket must be a "hello".',
  es: 'El primer mensaje de una conexión debe ser un "hello".',
  ca: 'El primer missatge d\'una connexió ha de ser un "hello".',
});

export const TOKEN_REQUIRED = refuse("token_required", {
  en: "Only a player can do that, and no seat's token was sent.",
  es: "Solo un jugador puede hacer eso, y no se ha enviado el token de ningún asiento.",
  ca: "Només un jugador pot fer això, i no s'ha enviat el token de cap seient.",
});

export const WRONG_TOKEN = refuse("wrong_token", {
  en: "That token belongs to no seat in this match.",
  es: "Ese token no es de ningún asiento de esta partida.",
  ca: "Aquest token no és de cap seient d'aquesta partida.",
});

export const WRONG_INVITE = refuse("wrong_invite", {
  en: "That is not this match's invite. Check that the whole link was copied.",
  es: "Esa no es la invitación de esta partida. Comprueba que has copiado todo el enlace.",
  ca: "Aquesta no és la invitació d'aquesta partida. Comprova que has copiat tot l'enllaç.",
});

export const NO_SUCH_MATCH = refuse("no_such_match", {
  en: "There is no match with that id.",
  es: "No hay ninguna partida con ese identificador.",
  ca: "No hi ha cap partida amb aquest identificador.",
});

export const SEAT_MOVED = refuse("seat_taken", {
  en: "The host has moved this seat to another device.",
  es: "Quien organiza ha pasado este asiento a otro aparato.",
  ca: "Qui organitza ha passat aquest seient a un altre aparell.",
});

export const SEAT_TAKEN = refuse("seat_taken", {
  en: "Someone has already used this invite. You can still watch.",
  es: "Alguien ya ha usado esta invitación. Aún puedes mirar.",
  ca: "Algú ja ha fet servir aquesta invitació. Encara pots mirar.",
});

export const KEY_REUSED = refuse("key_reused", {
  en: "That key was already used for a different move.",
  es: "Esa clave ya se usó para otra jugada.",
  ca: "Aquesta clau ja es va fer servir per a una altra jugada.",
});

export const KEY_MADE_ANOTHER = refuse("key_reused", {
  en: "That key was already used to make something else. Send a new, random one.",
  es: "Esa clave ya se usó para crear otra cosa. Envía una nueva, al azar.",
  ca: "Aquesta clau ja es va fer servir per crear una altra cosa. Envia'n una de nova, a l'atzar.",
});

export const CANNOT_CANCEL_IN_ROOM = refuse("cannot_cancel", {
  en: "A match in a room cannot be cancelled. You can resign.",
  es: "Una partida de una sala no se puede cancelar. Puedes rendirte.",
  ca: "Una partida d'una sala no es pot cancel·lar. Pots rendir-te.",
});

export const STALE_SEQ = refuse("stale_seq", {
  en: "The match is not at the seq that this move was meant for.",
  es: "La partida no está en el punto (seq) para el que se pensó esta jugada.",
  ca: "La partida no és al punt (seq) per al qual es va pensar aquesta jugada.",
});

export const MATCH_NOT_ENDED = refuse("match_not_ended", {
  en: "That has to wait until the match has ended.",
  es: "Eso tiene que esperar a que termine la partida.",
  ca: "Això ha d'esperar que s'acabi la partida.",
});

export const NO_OPPONENT = refuse("no_opponent", {
  en: "Nobody took the other seat, so there is no one for a rematch.",
  es: "Nadie ocupó el otro asiento, así que no hay con quién jugar la revancha.",
  ca: "Ningú no va ocupar l'altre seient, i no hi ha amb qui jugar la revenja.",
});

export const TOO_LARGE = refuse("too_large", {
  en: `A body or a socket message is at most ${MAX_MESSAGE_BYTES} bytes.`,
  es: `Un cuerpo o un mensaje ocupa como máximo ${MAX_MESSAGE_BYTES} bytes.`,
  ca: `Un cos o un missatge ocupa com a màxim ${MAX_MESSAGE_BYTES} bytes.`,
});

export const TOO_MANY_SOCKETS = refuse("too_many_sockets", {
  en: `A match has room for ${MAX_SPECTATORS} spectators and ${MAX_SOCKETS_A_SEAT} connections a player.`,
  es: `En una partida caben ${MAX_SPECTATORS} espectadores y ${MAX_SOCKETS_A_SEAT} conexiones por jugador.`,
  ca: `En una partida hi caben ${MAX_SPECTATORS} espectadors i ${MAX_SOCKETS_A_SEAT} connexions per jugador.`,
});

export const TOO_MANY_MESSAGES = refuse("too_many_messages", {
  en: `This connection sent more than ${MAX_IDLE_MESSAGES} messages in a row that changed nothing.`,
  es: `Esta conexión ha enviado más de ${MAX_IDLE_MESSAGES} mensajes seguidos sin ningún efecto.`,
  ca: `Aquesta connexió ha enviat més de ${MAX_IDLE_MESSAGES} missatges seguits sense cap efecte.`,
});

export const SERVER_ERROR = refuse("server_error", {
  en: "The server failed. Try again in a moment.",
  es: "El servidor ha fallado. Vuelve a intentarlo en un momento.",
  ca: "El servidor ha fallat. Torna-ho a provar d'aquí a un moment.",
});

/** With no `type`, RFC 9457 wants the status's own phrase as the title. */
export function makeProblem({ code, status, detail, field, extensions }: Refusal, lang: Lang): Problem {
  const problem = {
    title: new Response(null, { status }).statusText,
    status,
    code,
    detail: detail[lang],
    ...extensions,
  };
  return field ? { ...problem, field: { path: field.path, fault: field.fault[lang] } } : problem;
}
