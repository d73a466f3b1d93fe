// A spent allowance or full storage: how the platform's error is known, what callers are told, and when one last was.
import { type Refused, refuser } from "../../engine/outcome.ts";
import { LANGS, type Phrase } from "../../words/language.ts";
import type { Allowance, Shortage } from "../protocol/match.ts";
import { askIfDiskIsFull, type SupervisorEnv } from "./supervisor.ts";

export const SHORTAGE_REFUSALS = { allowance_spent: 503, storage_full: 503, disk_full: 503 } as const;

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** Cloudflare can go on refusing for some minutes into the new day. */
const LIFTING_MS = 30 * MINUTE_MS;
/** For a shortage that may end at any moment. A client that keeps to it is back before a turn can be missed. */
const RETRY_SECONDS = 20;

/** Cloudflare names the allowance only in its error's message. */
const MESSAGES: Record<Allowance, RegExp> = {
  rows_written: /Exceeded allowed rows written/,
  rows_read: /Exceeded allowed rows read/,
  requests: /Exceeded allowed volume of requests/,
  duration: /Exceeded allowed duration/,
  kv_reads: /KV get\(\) limit exceeded for the day/,
  kv_lists: /KV list\(\) limit exceeded for the day/,
  spending: /Exceeded the account's spending cap/,
  storage: /Exceeded allowed bytes stored|SQLITE_FULL/,
};

const DAILY: Partial<Record<Allowance, Phrase>> = {
  rows_written: { en: "writes", es: "escrituras", ca: "escriptures" },
  rows_read: { en: "reads", es: "lecturas", ca: "lectures" },
  requests: { en: "requests", es: "peticiones", ca: "peticions" },
  duration: { en: "running time", es: "tiempo de ejecución", ca: "temps d'execució" },
  kv_reads: { en: "reads of the log", es: "lecturas del registro", ca: "lectures del registre" },
  kv_lists: { en: "listings of the log", es: "listados del registro", ca: "llistats del registre" },
};

const SPENDING_CAPPED: Phrase = {
  en: "This server has reached its spending limit. Whoever runs it must raise the limit.",
  es: "Este servidor ha llegado a su límite de gasto. Quien lo administra tiene que subirlo.",
  ca: "Aquest servidor ha arribat al seu límit de despesa. Qui l'administra l'ha d'apujar.",
};

const STORAGE_IS_FULL: Phrase = {
  en: "The server's storage is full. Whoever runs it must make room.",
  es: "El almacenamiento del servidor está lleno. Quien lo administra tiene que hacer sitio.",
  ca: "L'emmagatzematge del servidor és ple. Qui l'administra hi ha de fer lloc.",
};

const DISK_IS_FULL: Phrase = {
  en: "The server's disk is full. Whoever runs it must free some space.",
  es: "El disco del servidor está lleno. Quien lo administra tiene que liberar espacio.",
  ca: "El disc del servidor és ple. Qui l'administra ha d'alliberar espai.",
};

const CLOCKS_WAIT: Phrase = {
  en: "No turn is lost meanwhile.",
  es: "Mientras tanto no se pierde ningún turno.",
  ca: "Mentrestant no es perd cap torn.",
};

/** Shared by the Worker and all objects of an isolate, so it outlasts an object's stay in memory. */
let metAt = Number.NEGATIVE_INFINITY;
/** As a local server's supervisor last said. */
let diskIsFull = false;

/** The refusal for an error that tells of a shortage. */
export function shortageIn(error: unknown, { SUPERVISOR }: SupervisorEnv): Refused | undefined {
  const allowance = (Object.keys(MESSAGES) as Allowance[]).find((name) => MESSAGES[name].test(String(error)));
  if (allowance === undefined) return undefined;
  if (allowance === "storage")
    return SUPERVISOR ? diskFull() : stopPlay("storage_full", STORAGE_IS_FULL, { allowance });
  const what = DAILY[allowance];
  if (!what) return stopPlay("allowance_spent", SPENDING_CAPPED, { allowance });

  const now = Date.now();
  const until = now < lastMidnight() + LIFTING_MS ? undefined : lastMidnight() + DAY_MS;
  const detail = describeSpent(what, until && until - now);
  const returns = until && {
    until: new Date(until).toISOString(),
    retryAfter: Math.ceil((until - now) / 1000),
  };
  // Only the log of all matches reads KV.
  return (allowance.startsWith("kv_") ? refuse : stopPlay)("allowance_spent", detail, {
    allowance,
    ...returns,
  });
}

export function diskFull(): Refused {
  return stopPlay("disk_full", DISK_IS_FULL, { allowance: "storage" });
}

/** A write that meets a full disk resets its object and names no cause, so the supervisor is asked. */
export async function checkDisk(supervisor: Fetcher): Promise<boolean> {
  const wasFull = diskIsFull;
  diskIsFull = await askIfDiskIsFull(supervisor);
  if (wasFull || diskIsFull) metAt = Date.now();
  return diskIsFull;
}

export function isDiskFull(): boolean {
  return diskIsFull;
}

/** Comes before a write, so that a full disk refuses it as Cloudflare's full storage does. */
export function requireSpace(): void {
  if (diskIsFull) throw new Error("SQLITE_FULL: the supervisor finds no space on the disk.");
}

/** What a refusal says of a shortage, if it is for one. */
export function shortageOf({ refusal }: Refused): Shortage | undefined {
  return refusal.extensions && "allowance" in refusal.extensions
    ? (refusal.extensions as Shortage)
    : undefined;
}

/** When play was last refused, as far as this isolate knows. */
export function shortageMetAt(): number {
  return metAt <= Date.now() ? metAt : Number.NEGATIVE_INFINITY;
}

/** When a day's allowances last returned. One may have been spent until then, with no object able to see or note it. */
export function renewedAt({ SUPERVISOR }: SupervisorEnv): number {
  return SUPERVISOR ? Number.NEGATIVE_INFINITY : lastMidnight();
}

/** Cloudflare's days begin at midnight UTC. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}

function lastMidnight(): number {
  return dayOf(Date.now()) * DAY_MS;
}

type Code = keyof typeof SHORTAGE_REFUSALS;
type Facts = Omit<Shortage, "retryAfter"> & Partial<Shortage>;

function stopPlay(code: Code, cause: Phrase, facts: Facts): Refused {
  metAt = Date.now();
  const detail = Object.fromEntries(LANGS.map((lang) => [lang, `${cause[lang]} ${CLOCKS_WAIT[lang]}`]));
  return refuse(code, detail as Phrase, facts);
}

function refuse(code: Code, detail: Phrase, facts: Facts): Refused {
  const { refusal } = refuser(SHORTAGE_REFUSALS)(code, detail);
  return { ok: false, refusal: { ...refusal, extensions: { retryAfter: RETRY_SECONDS, ...facts } } };
}

/** The time that is left reads the same in every zone, and on a device whose clock is wrong. */
function describeSpent(what: Phrase, leftMs?: number): Phrase {
  const minutes = Math.ceil((leftMs ?? 0) / MINUTE_MS);
  const left = `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ""}${minutes % 60} min`;
  return {
    en: `This server has spent its daily allowance of ${what.en}. ${leftMs ? `It returns in ${left}, at 00:00 UTC.` : "It should return in a few minutes."}`,
    es: `Este servidor ha agotado su cuota diaria de ${what.es}. ${leftMs ? `Se renueva dentro de ${left}, a las 00:00 UTC.` : "Debería renovarse en unos minutos."}`,
    ca: `Aquest servidor ha esgotat la seva quota diària de ${what.ca}. ${leftMs ? `Es renova d'aquí a ${left}, a les 00:00 UTC.` : "S'hauria de renovar en uns minuts."}`,
  };
}
