// What a run came to, and why a bot fouled.
import { FAULT_WORDS } from "../../bots/fault-words.ts";
import { LUCK } from "../../bots/statistics.ts";
import { localDecimal, percent } from "../../words/numbers.ts";
import { button, h } from "../ui/dom.ts";
import { lang } from "../ui/language.ts";
import { figures } from "../ui/panels.ts";
import { chooseTip } from "./bosses.ts";
import type { Challenge } from "./challenge.ts";
import type { Editor } from "./editor.ts";
import type { Program } from "./languages.ts";
import { words } from "./report-words.ts";
import { type Failure, LIMITS } from "./running-bot.ts";
import type { Crash } from "./sandbox/messages.ts";
import { openViewer } from "./viewer.ts";
import { withCode } from "./words.ts";

const NOTES = { javascript: "console.error(…)", python: "print(…, file=sys.stderr)" };

/** The first two parts say it in short. */
export function report(outcome: Challenge, editor: Editor): HTMLElement[] {
  const { boss, played, wins, losses, p, isBeaten, shots, failure } = outcome;
  const watch = button(failure ? words.watchFoul : words.watch, () => openViewer(outcome));
  if (failure) {
    const hasBegun = played.at(-1)?.match.moves.some(({ move }) => move.type === "fire");
    return [...describeFailure(failure, editor), ...(hasBegun ? [watch] : [])];
  }
  const [mean, error] = [shots.mean ?? 0, shots.standardError ?? 0];
  const tip = words.tips[chooseTip(mean, boss, isBeaten)];
  const verdict = isBeaten ? words.beaten : p < LUCK ? words.lost : words.close;
  return [
    h("h2", { "data-beaten": isBeaten }, verdict(boss, `${wins}–${losses}`)),
    h("p", {}, p < LUCK ? words.moreThanLuck : words.mayBeLuck(percent(p, lang, 0))),
    figures([
      [words.wins, `${wins} / ${played.length}`],
      [words.shots, `${localDecimal(mean, lang, 1)} ± ${localDecimal(error, lang, 1)}`],
    ]),
    h("p", { class: "tip" }, h("b", {}, words.tip), " ", ...withCode(tip)),
    watch,
  ];
}

function heading(text: string): HTMLElement {
  return h("h2", { class: "failed" }, text);
}

/** It also marks the line in the editor, if the error has one. */
export function describeCrash(
  program: Program,
  { line, message }: Crash,
  editor: Editor,
  notes: HTMLElement[] = [],
): HTMLElement[] {
  const error = h("p", { class: "error" }, message);
  if (!line) return [heading(words.error), error, ...notes];
  void editor.mark(program, line);
  return [heading(words.errorAt(line)), error, ...notes, button(words.goTo(line), () => editor.goTo(line))];
}

export function describeFailure({ program, fault, crash }: Failure, editor: Editor): HTMLElement[] {
  const { labels, nothing } = FAULT_WORDS[lang];
  const notes = fault.stderr ? [h("pre", { tabindex: 0 }, fault.stderr)] : [];
  if (crash && fault.kind === "crash") return describeCrash(program, crash, editor, notes);
  const cause = [
    fault.kind === "timeout" ? words.timeout(LIMITS.moveMs / 1000) : fault.cause,
    fault.kind === "timeout" && program.language === "python" && words.flush,
    ["flood", "unasked", "unreadable"].includes(fault.kind) && words.notes(NOTES[program.language]),
  ];
  const facts = [
    [labels.asked, h("code", {}, fault.asked)],
    [labels.sent, fault.sent === null ? nothing : h("code", {}, fault.sent)],
    [labels.expected, fault.expected],
  ];
  return [
    heading(words.foul),
    h("p", {}, ...withCode(cause.filter(Boolean).join(" "))),
    h("dl", { class: "facts" }, ...facts.flatMap(([label, fact]) => [h("dt", {}, label), h("dd", {}, fact)])),
    ...notes,
  ];
}
