import { version } from "../../package.json";
import { inSlices } from "../durable/pacing.ts";
import type { Ledger } from "./ledger.ts";

const reviews = new WeakMap<Ledger, Promise<object>>();

/** An ended match's review. Callers who ask while it is being worked out wait for the same one. */
export function reviewOf(ledger: Ledger): Promise<object> {
  const review = reviews.get(ledger) ?? loadOrWorkOut(ledger);
  reviews.set(ledger, review);
  return review;
}

/** It is stored, and worked out again only by a release whose coach may differ. */
async function loadOrWorkOut({ store, game, header, events }: Ledger): Promise<object> {
  const stored = store.loadNote("review");
  if (stored?.version === version) return stored.review;
  const review = await inSlices(game.review(header.terms.options, events));
  store.saveNote("review", { version, review });
  return review;
}
