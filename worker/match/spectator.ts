import { type Outcome, ok } from "../../engine/outcome.ts";
import { playerIdOf } from "../durable/credentials.ts";
import { askPlayer, type PeerEnv } from "../durable/peers.ts";
import { WRONG_TOKEN } from "../protocol/match-refusals.ts";

/** Whether a caller with no seat may watch: with no token, or with that of a player. */
export async function admitSpectator(env: PeerEnv, token: string | undefined): Promise<Outcome<null>> {
  if (token === undefined) return ok(null);
  const id = playerIdOf(token);
  if (!id) return WRONG_TOKEN;
  const known = await askPlayer(env, id, (player) => player.introduce());
  return known.ok ? ok(null) : { ok: false, refusal: known.refusal };
}
