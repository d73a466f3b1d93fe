import type { Phrase } from "../words/language.ts";

/** Why something was not done. Refusals are values, because an error loses its class across RPC. */
export interface Refusal {
  code: string;
  /** As in HTTP: 400 for what is never valid, 409 for what is not allowed now. */
  status: number;
  detail: Phrase;
  /** The field at fault and what is wrong with it, for a form to tell under its own label. */
  field?: { path: (string | number)[]; fault: Phrase };
  /** More fields of the problem, for a program to read. */
  extensions?: object;
}

export type Refused = { ok: false; refusal: Refusal };
export type Outcome<T> = { ok: true; value: T } | Refused;

export function ok<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

/** Makes the `refuse` function of a module from its table of codes and their statuses. */
export function refuser<Code extends string>(
  statuses: Record<Code, number>,
): (code: Code, detail: Phrase) => Refused {
  return (code, detail) => ({ ok: false, refusal: { code, status: statuses[code], detail } });
}
