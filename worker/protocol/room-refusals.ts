import { type Refused, refuser } from "../../engine/outcome.ts";
import type { Lang } from "../../words/language.ts";
import { explainTooBig, HOW_TO_LIFT } from "../../words/room-limit.ts";
import { MAX_MEMBERS, MAX_SOCKETS_A_MEMBER, MAX_WATCHERS, REJOIN_MINUTES } from "./limits.ts";
import type { Fits } from "./match.ts";

export const ROOM_REFUSALS = {
  invalid: 400,
  token_required: 401,
  wrong_token: 401,
  removed_from_room: 403,
  wrong_rejoin_code: 403,
  no_such_room: 404,
  no_such_member: 404,
  name_required: 409,
  name_taken: 409,
  already_a_member: 409,
  room_full: 409,
  room_over_limit: 409,
  room_ended: 409,
  room_not_started: 409,
  round_not_started: 409,
  too_few_members: 409,
  code_taken: 409,
  too_many_sockets: 429,
} as const;

const refuse = refuser(ROOM_REFUSALS);

export const HOST_REQUIRED = refuse("token_required", {
  en: "Only the room's host can do that, and no token was sent.",
  es: "Solo quien organiza la sala puede hacer eso, y no se ha enviado ningún token.",
  ca: "Només qui organitza la sala pot fer això, i no s'ha enviat cap token.",
});

export const NOT_THE_HOST = refuse("wrong_token", {
  en: "Only the room's host can do that, and that token is not the host's.",
  es: "Solo quien organiza la sala puede hacer eso, y ese token no es el suyo.",
  ca: "Només qui organitza la sala pot fer això, i aquest token no és el seu.",
});

export const REMOVED_FROM_ROOM = refuse("removed_from_room", {
  en: "The host has removed you from this room.",
  es: "Quien organiza esta sala te ha sacado de ella.",
  ca: "Qui organitza aquesta sala te n'ha tret.",
});

export const NO_SUCH_ROOM = refuse("no_such_room", {
  en: "There is no room with that code. A code has six letters and digits, and never 0, O, 1, I or L.",
  es: "No hay ninguna sala con ese código. Un código tiene seis letras y cifras, y nunca 0, O, 1, I ni L.",
  ca: "No hi ha cap sala amb aquest codi. Un codi té sis lletres i xifres, i mai 0, O, 1, I ni L.",
});

export const NO_SUCH_MEMBER = refuse("no_such_member", {
  en: "This room has no member with that id.",
  es: "Esta sala no tiene ningún miembro con ese identificador.",
  ca: "Aquesta sala no té cap membre amb aquest identificador.",
});

export const NAME_REQUIRED = refuse("name_required", {
  en: "You need a name to join a room.",
  es: "Para entrar en una sala necesitas un nombre.",
  ca: "Per entrar en una sala necessites un nom.",
});

export const NAME_TAKEN = refuse("name_taken", {
  en: "Someone in this room already has that name, or one that looks like it. Add an initial, or choose another.",
  es: "Alguien de esta sala ya tiene ese nombre, o uno que se ve igual. Añade una inicial o elige otro.",
  ca: "Algú d'aquesta sala ja té aquest nom, o un que es veu igual. Afegeix-hi una inicial o tria'n un altre.",
});

export const NAME_TAKEN_SINCE = refuse("name_taken", {
  en: "Someone else in the room has that name now. They have to change it first.",
  es: "Ahora otra persona de la sala tiene ese nombre. Antes tiene que cambiarlo.",
  ca: "Ara una altra persona de la sala té aquest nom. Abans l'ha de canviar.",
});

export const WRONG_REJOIN_CODE = refuse("wrong_rejoin_code", {
  en: `That rejoin code is mistyped, used, or more than ${REJOIN_MINUTES} minutes old. The host can give you another.`,
  es: `Ese código de regreso está mal escrito, ya se ha usado o tiene más de ${REJOIN_MINUTES} minutos. Quien organiza puede darte otro.`,
  ca: `Aquest codi de retorn està mal escrit, ja s'ha fet servir o té més de ${REJOIN_MINUTES} minuts. Qui organitza te'n pot donar un altre.`,
});

export const ALREADY_A_MEMBER = refuse("already_a_member", {
  en: "This player has played in this room as another member, so they cannot take a second place.",
  es: "Este jugador ha jugado en esta sala como otro miembro, así que no puede ocupar otro puesto.",
  ca: "Aquest jugador ha jugat en aquesta sala com un altre membre, així que no pot ocupar un altre lloc.",
});

export const NOT_IN_THAT_MATCH = refuse("invalid", {
  en: "winner: That is the id of neither member in that match.",
  es: "winner: Ese identificador no es de ninguno de los dos miembros de esa partida.",
  ca: "winner: Aquest identificador no és de cap dels dos membres d'aquesta partida.",
});

export const ROUND_NOT_STARTED = refuse("round_not_started", {
  en: "That round has not started.",
  es: "Esa ronda no ha empezado.",
  ca: "Aquesta ronda no ha començat.",
});

export const ROOM_FULL = refuse("room_full", {
  en: `This room is full: it holds ${MAX_MEMBERS} members.`,
  es: `Esta sala está llena: caben ${MAX_MEMBERS} miembros.`,
  ca: `Aquesta sala és plena: hi caben ${MAX_MEMBERS} membres.`,
});

export function roomOverLimit(fits: Fits): Refused {
  const detail = (lang: Lang): string => `${explainTooBig(fits, lang)} ${HOW_TO_LIFT[lang]}`;
  const { refusal } = refuse("room_over_limit", { en: detail("en"), es: detail("es"), ca: detail("ca") });
  return { ok: false, refusal: { ...refusal, extensions: { fits } } };
}

export const ROOM_ENDED = refuse("room_ended", {
  en: "This room's tournament has ended.",
  es: "El torneo de esta sala ha terminado.",
  ca: "El torneig d'aquesta sala s'ha acabat.",
});

export const ROOM_NOT_STARTED = refuse("room_not_started", {
  en: "This room's tournament has not started.",
  es: "El torneo de esta sala no ha empezado.",
  ca: "El torneig d'aquesta sala no ha començat.",
});

export const TOO_FEW_MEMBERS = refuse("too_few_members", {
  en: "A tournament needs at least two members.",
  es: "Un torneo necesita al menos dos miembros.",
  ca: "Un torneig necessita almenys dos membres.",
});

export const CODE_TAKEN = refuse("code_taken", {
  en: "No free code was found for the room. Try again with another key.",
  es: "No se ha encontrado un código libre para la sala. Vuelve a intentarlo con otra clave.",
  ca: "No s'ha trobat cap codi lliure per a la sala. Torna-ho a provar amb una altra clau.",
});

export const ROOM_CROWDED = refuse("too_many_sockets", {
  en: `A room takes ${MAX_WATCHERS} watchers and ${MAX_SOCKETS_A_MEMBER} connections a member.`,
  es: `En una sala caben ${MAX_WATCHERS} espectadores y ${MAX_SOCKETS_A_MEMBER} conexiones por miembro.`,
  ca: `En una sala hi caben ${MAX_WATCHERS} espectadors i ${MAX_SOCKETS_A_MEMBER} connexions per membre.`,
});
