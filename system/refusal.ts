import type { Answer } from "../client/api.ts";
import type { Outcome } from "../engine/outcome.ts";
import type { Lang } from "../words/language.ts";

/** Something that was asked for and not done. An interpreter says why and goes on; any other error ends it. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly code?: string,
    /** For a spent allowance or full storage: the seconds until it is worth asking again. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/** The server is silent, or has run out of something. Either way the request may yet be granted. */
export function isUnreachable(error: unknown): error is Refusal {
  return error instanceof Refusal && (error.code === "unreachable" || error.retryAfter !== undefined);
}

/** For `catch`: gives nothing in place of a refusal, and lets any other error through. */
export function ifRefused(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error;
}

/** The value of a server's answer. */
export function accepted<T>(answer: Answer<T>): T {
  if (answer.ok) return answer.value;
  throw new Refusal(answer.problem.detail, answer.problem.code, answer.problem.retryAfter);
}

/** The value of a check that the games' own code made here. */
export function allowed<T>(outcome: Outcome<T>, lang: Lang): T {
  if (outcome.ok) return outcome.value;
  throw new Refusal(outcome.refusal.detail[lang], outcome.refusal.code);
}
