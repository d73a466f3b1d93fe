import type { PeerEnv } from "../durable/peers.ts";
import type { PassObject } from "../pass/pass-object.ts";
import type { QuickMatchObject } from "../player/quick-match-object.ts";
import type { BudgetEnv } from "../room/budget.ts";

/** The bindings of wrangler.toml, and the variables that an operator may set. */
export interface Env extends PeerEnv, BudgetEnv {
  ASSETS?: Fetcher;
  QUICK_MATCH: DurableObjectNamespace<QuickMatchObject>;
  PASSES: DurableObjectNamespace<PassObject>;
  NEW_MATCHES?: RateLimit;
  NEW_PLAYERS?: RateLimit;
  NEW_NAMES?: RateLimit;
  NEW_PASSES?: RateLimit;
  WRONG_CODES?: RateLimit;
  /** The Bearer token that opens the log of all matches. */
  LOG_SECRET?: string;
  /** `true` opens that log to everyone. */
  PUBLIC_LOG?: string | boolean;
  /** Other origins whose pages may call the API, with commas between them, or `*`. */
  ALLOWED_ORIGINS?: string;
  /** Lets the terminal recognise the server of its own data folder. */
  INSTANCE?: string;
}
