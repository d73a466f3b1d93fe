import { isAllSaved, loadForTab, saveForTab } from "../storage/storage.ts";

const RELOADED_AT = "reloadedAt";
/** A part that is missing again so soon will not be mended by another reload. */
const PATIENCE_MS = 30_000;

/**
 * Reloads a page that lacks a part, as after a deploy, and tells whether it could. It does not when
 * that would leave the browser's own error in the page's place, or lose a seat that is not stored.
 */
export async function reloadForMissingPart(): Promise<boolean> {
  if (Date.now() - (loadForTab<number>(RELOADED_AT) ?? 0) < PATIENCE_MS) return false;
  const page = await fetch(location.pathname, { cache: "no-cache" }).catch(() => undefined);
  if (!page?.ok || !isAllSaved()) return false;
  saveForTab(RELOADED_AT, Date.now());
  if (!loadForTab(RELOADED_AT)) return false;
  location.reload();
  return true;
}
