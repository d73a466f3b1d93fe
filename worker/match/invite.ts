// An invite is stored only as a hash, so a maker who comes from another device is given a second one.
import { sha256Hex } from "../../engine/chance.ts";
import { playerInvite } from "../durable/credentials.ts";
import type { Ledger } from "./ledger.ts";

/** Gives nothing unless the token is that of the player who is waiting for a friend. */
export function inviteFor(ledger: Ledger, token = ""): string | undefined {
  const { header, roster, store } = ledger;
  if (!header.inviteHash || !ledger.isWaiting() || roster.seatOpenedBy(token) !== 0) return undefined;
  const invite = playerInvite(header.id, token);
  const hash = sha256Hex(invite);
  if (store.loadNote("playerInviteHash") !== hash) store.saveNote("playerInviteHash", hash);
  return invite;
}

export function isInvite({ header, store }: Ledger, invite: string): boolean {
  const hash = sha256Hex(invite);
  return hash === header.inviteHash || hash === store.loadNote("playerInviteHash");
}
