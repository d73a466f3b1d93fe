// How the token of a player or of a room's host gets to another device, without ever being in an address.
import type { Context } from "hono";
import { sha256Hex } from "../../engine/chance.ts";
import type { Outcome } from "../../engine/outcome.ts";
import { lengthen, newSecret } from "../durable/credentials.ts";
import { askObject, isTemporary } from "../durable/objects.ts";
import type { Asking, Call } from "../durable/peers.ts";
import type { Pass, PassObject } from "../pass/pass-object.ts";
import { makePass, makeRecoveryCode, readSecret, seal, secretId, unseal } from "../pass/secrets.ts";
import { PASS_MS } from "../protocol/limits.ts";
import { type IssuedPass, type Renewal, WRONG_SECRET } from "../protocol/pass.ts";
import { limit } from "./allowances.ts";
import { type Api, bearerToken } from "./guards.ts";
import { RefusalError, unwrap } from "./problems.ts";

/** What a token opens: a player, or one room's controls. Each call refuses any other token. */
export interface Keeper {
  scope: string;
  /** The id of the recovery code that stands, if one has been made. */
  recovery(token: string | undefined): Promise<Outcome<string | undefined>>;
  /** Says whether a token that links may hold still works. */
  renewRecovery(token: string, id: string): Promise<Outcome<boolean>>;
}

export async function issuePass(c: Context<Api>, keeper: Keeper, key = newSecret()): Promise<IssuedPass> {
  const token = bearerToken(c) as string;
  unwrap(await keeper.recovery(token));
  const pass = makePass(token, key);
  const { expiresAt } = await issue(c, secretId(keeper.scope, pass), seal(token, pass), Date.now() + PASS_MS);
  return { pass, expiresAt: new Date(expiresAt as number).toISOString() };
}

export async function renewRecoveryCode(
  c: Context<Api>,
  keeper: Keeper,
  key = newSecret(),
): Promise<Renewal> {
  const token = bearerToken(c) as string;
  const before = unwrap(await keeper.recovery(token));
  const code = makeRecoveryCode(token, key);
  const id = secretId(keeper.scope, code);
  await issue(c, id, seal(token, code));
  const isInLinks = unwrap(await keeper.renewRecovery(token, id));
  // Only to tidy up: the keeper says which code stands.
  if (before && before !== id) await askPass(c, before, (pass) => pass.discard());
  return { recoveryCode: code, nextToken: isInLinks ? lengthen(token) : undefined };
}

/** Gives the token. A link of release 1.1.0 holds the token itself, which serves until there is a recovery code. */
export async function redeem(
  c: Context<Api>,
  keeper: Keeper,
  secret: string,
  key = newSecret(),
): Promise<string> {
  const id = secretId(keeper.scope, secret);
  const pass = unlessFailed(await askPass(c, id, (object) => object.redeem(sha256Hex(key))));
  const token = pass.ok ? unseal(pass.value.sealed, secret) : readSecret(secret);
  const standing = unlessFailed(await keeper.recovery(token));
  const isOneTime = pass.ok && pass.value.expiresAt !== undefined;
  if (standing.ok && (isOneTime || standing.value === (pass.ok ? id : undefined))) return token;
  throw new RefusalError(WRONG_SECRET);
}

/** Throws a refusal that says nothing of the secret: the server is busy, or the room is gone. */
function unlessFailed<Value>(outcome: Outcome<Value>): Outcome<Value> {
  if (!outcome.ok && (isTemporary(outcome) || outcome.refusal.status === 404))
    throw new RefusalError(outcome);
  return outcome;
}

async function issue(c: Context<Api>, id: string, sealed: string, expiresAt?: number): Promise<Pass> {
  await limit(c, "NEW_PASSES");
  return unwrap(await askPass(c, id, (pass) => pass.issue(sealed, expiresAt), { makes: true }));
}

function askPass<Value>(
  { env }: Context<Api>,
  name: string,
  call: Call<PassObject, Value>,
  { makes }: Asking = {},
): Promise<Outcome<Value>> {
  return askObject(env, {
    namespace: env.PASSES,
    name,
    missing: makes ? undefined : WRONG_SECRET,
    repeatable: true,
    call: async (stub) => call(stub as never),
  });
}
