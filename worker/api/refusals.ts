import { refuser } from "../../engine/outcome.ts";
import { LOG_REFUSALS } from "../log/refusals.ts";
import { PASS_REFUSALS } from "../protocol/pass.ts";

export const API_REFUSALS = {
  ...LOG_REFUSALS,
  log_closed: 401,
  ...PASS_REFUSALS,
  origin_not_allowed: 403,
  no_such_route: 404,
  upgrade_required: 426,
  too_many_matches: 429,
  too_many_players: 429,
  too_many_names: 429,
  too_many_passes: 429,
  too_many_codes: 429,
} as const;

const refuse = refuser(API_REFUSALS);

export const LOG_CLOSED = refuse("log_closed", {
  en: "The log of all matches is for whoever runs this server. It opens with their secret or, if they have set none, at localhost.",
  es: "El registro de todas las partidas es para quien administra este servidor. Se abre con su secreto o, si no ha puesto ninguno, en localhost.",
  ca: "El registre de totes les partides és per a qui administra aquest servidor. S'obre amb el seu secret o, si no n'ha posat cap, a localhost.",
});

export const ORIGIN_NOT_ALLOWED = refuse("origin_not_allowed", {
  en: "Pages of that origin may not call this server. Its operator can list them in ALLOWED_ORIGINS.",
  es: "Las páginas de ese origen no pueden llamar a este servidor. Se pueden añadir a ALLOWED_ORIGINS.",
  ca: "Les pàgines d'aquest origen no poden cridar aquest servidor. Es poden afegir a ALLOWED_ORIGINS.",
});

export const NO_SUCH_ROUTE = refuse("no_such_route", {
  en: "The API has no such method and path. /api/openapi.json lists them.",
  es: "La API no tiene ese método con esa ruta. La lista está en /api/openapi.json.",
  ca: "L'API no té aquest mètode amb aquesta ruta. La llista és a /api/openapi.json.",
});

export const UPGRADE_REQUIRED = refuse("upgrade_required", {
  en: "This address takes a WebSocket.",
  es: "Esta dirección espera un WebSocket.",
  ca: "Aquesta adreça espera un WebSocket.",
});

export const TOO_MANY_MATCHES = refuse("too_many_matches", {
  en: "Too many new matches from this address. Wait a minute.",
  es: "Demasiadas partidas nuevas desde esta dirección. Espera un minuto.",
  ca: "Massa partides noves des d'aquesta adreça. Espera un minut.",
});

export const TOO_MANY_PLAYERS = refuse("too_many_players", {
  en: "Too many new players from this address. Wait a minute.",
  es: "Demasiados jugadores nuevos desde esta dirección. Espera un minuto.",
  ca: "Massa jugadors nous des d'aquesta adreça. Espera un minut.",
});

export const TOO_MANY_NAMES = refuse("too_many_names", {
  en: "You have changed your name too often. Wait a minute.",
  es: "Has cambiado de nombre demasiadas veces. Espera un minuto.",
  ca: "Has canviat de nom massa vegades. Espera un minut.",
});

export const TOO_MANY_PASSES = refuse("too_many_passes", {
  en: "Too many links and recovery codes have been made from this address. Wait a minute.",
  es: "Se han creado demasiados enlaces y códigos de recuperación desde esta dirección. Espera un minuto.",
  ca: "S'han creat massa enllaços i codis de recuperació des d'aquesta adreça. Espera un minut.",
});

export const TOO_MANY_CODES = refuse("too_many_codes", {
  en: "Too many room codes have been tried from this address. Wait a minute.",
  es: "Se han probado demasiados códigos de sala desde esta dirección. Espera un minuto.",
  ca: "S'han provat massa codis de sala des d'aquesta adreça. Espera un minut.",
});
