import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Outcome, Refusal, Refused } from "../../engine/outcome.ts";
import type { Lang } from "../../words/language.ts";
import { shortageIn } from "../durable/shortage.ts";
import { MALFORMED_JSON, makeProblem, SERVER_ERROR } from "../protocol/match-refusals.ts";

/** Carries a refusal from a handler or a middleware to the one place that answers them. */
export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor({ refusal }: Refused) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new RefusalError(outcome);
  return outcome.value;
}

export function answerError(error: Error, c: Context): Response {
  if (error instanceof RefusalError) return answerRefusal(c, error);
  // Hono's validator throws this for a body that is not JSON.
  if (error instanceof HTTPException && error.status === 400) return answerRefusal(c, MALFORMED_JSON);
  console.error(error);
  return answerRefusal(c, shortageIn(error, c.env) ?? SERVER_ERROR);
}

const STATUS_HEADERS: Record<number, Record<string, string>> = {
  401: { "www-authenticate": "Bearer" },
  426: { upgrade: "websocket" },
  429: { "retry-after": "60" },
  503: { "retry-after": "60" },
};

export function answerRefusal(c: Context, { refusal }: Pick<Refused, "refusal">): Response {
  const problem = makeProblem(refusal, c.get("language") as Lang);
  const headers = {
    "content-type": "application/problem+json",
    ...STATUS_HEADERS[refusal.status],
    ...(problem.retryAfter && { "retry-after": `${problem.retryAfter}` }),
  };
  return c.json(problem, refusal.status as ContentfulStatusCode, headers);
}
