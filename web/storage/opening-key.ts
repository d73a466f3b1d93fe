// A pass is spent by the first key sent with it. The tab keeps that key until it is done, so that it can ask again.
import { randomKey } from "../../client/http.ts";
import { loadForTab, saveForTab } from "./storage.ts";

const STORED = "openingKey";

export function openingKey(): string {
  const key = loadForTab<string>(STORED) ?? randomKey();
  saveForTab(STORED, key);
  return key;
}

export function dropOpeningKey(): void {
  saveForTab(STORED, undefined);
}
