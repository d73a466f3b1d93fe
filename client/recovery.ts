// Making a recovery code, which for a player or a room of release 1.1.0 also replaces the token that its links held.
import type { Renewal } from "../worker/api/contract.ts";
import type { Answer } from "./http.ts";

export interface NewRecoveryCode {
  recoveryCode: string;
  /** Every other device, and every old link, has stopped working. */
  signedOthersOut?: true;
}

/** `keep` must have stored the next token before it is used, since from then on no other works. */
export async function renewRecovery(
  token: string,
  renew: (token: string) => Promise<Answer<Renewal>>,
  keep: (token: string) => unknown,
): Promise<Answer<NewRecoveryCode>> {
  const first = await renew(token);
  const nextToken = first.ok && first.value.nextToken;
  if (!nextToken) return first;
  await keep(nextToken);
  const second = await renew(nextToken);
  return second.ok ? { ok: true, value: { ...second.value, signedOthersOut: true } } : second;
}
