import { expect, test } from "vitest";
import { OfflineNotice } from "../../cli/shell/waiting.ts";
import { WORDS } from "../../cli/shell/words.ts";
import { accepted, isUnreachable } from "../../system/refusal.ts";
import { LANGS } from "../../words/language.ts";

const until = "2100-01-02T00:00:00.000Z";
const spent = (detail) => ({ code: "allowance_spent", detail, allowance: "requests", until, retryAfter: 90 });

test.for(LANGS)("in %s a shortage is told once, with the user's own time, and so is its end", (lang) => {
  const notes = [];
  const words = WORDS[lang];
  const notice = new OfflineNotice({ lang, words, terminal: { note: (...lines) => notes.push(...lines) } });
  notice.note(false, spent("In 2 h."));
  notice.note(false, spent("In 1 h."));
  notice.note(false, { allowance: "storage", detail: "Full." });
  notice.note(true);
  const time = new Date(until).toLocaleTimeString(lang, { timeStyle: "short" });
  expect(notes).toEqual([
    "In 2 h.",
    expect.stringContaining(time),
    "Full.",
    words.playsOnLater,
    words.reconnected,
  ]);
});

test("a shortage is waited for, as a silent server is, and another refusal is not", async () => {
  const refusalOf = (problem) => (async () => accepted({ ok: false, problem }))().catch((error) => error);
  expect(isUnreachable(await refusalOf(spent("Spent.")))).toBe(true);
  expect(isUnreachable(await refusalOf({ code: "seat_taken", detail: "Taken." }))).toBe(false);
});
