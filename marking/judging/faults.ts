// Guesses which failed cases have one cause. This shapes the notes, and no mark.

import { drawsOf, type Fault, findStrayDraw, sizeOf, type Verdict } from "./judge.ts";
import type { Script } from "./script.ts";
import { formOf, numbersOf, wordsOf } from "./text.ts";

interface Group {
  key: string;
  verdicts: Verdict[];
  signs: Set<string>;
}

/** A failed case joins the first cause with which it shares a sign, or else an earlier task's that explains it. */
export function groupFaults(failed: Verdict[], script: Script): Omit<Group, "signs">[] {
  const groups: Group[] = [];
  for (const verdict of failed) {
    const own = [...signsOf(verdict, script), ...signsOfDraws(verdict)];
    const group =
      groups.find(({ signs }) => own.some((sign) => signs.has(sign))) ??
      groups.find(({ verdicts }) => explains(verdicts, verdict));
    if (group) {
      group.verdicts.push(verdict);
      for (const sign of own) group.signs.add(sign);
    } else groups.push({ key: own[0] as string, verdicts: [verdict], signs: new Set(own) });
  }
  return groups.map(({ key, verdicts }) => ({ key, verdicts }));
}

/** A method's wrong results show again in the later tasks that call it. */
function explains(earlier: Verdict[], { fault, trial }: Verdict): boolean {
  const { task } = (earlier[0] as Verdict).trial;
  if (fault?.kind !== "line" || task === trial.task) return false;
  const calls = earlier
    .filter(
      (one) => one.fault?.kind === "line" && one.trial.case.input.length + one.trial.case.random.length === 0,
    )
    .map((one) => one.trial);
  const wrongFor = calls
    .map((one) => numbersOf(one.case.code))
    .flatMap((all) => (all.length === 1 ? all : []));
  if (trial.case.random.some((number) => wrongFor.includes(`${number}`))) return true;
  const { wanted, got } = fault;
  if (trial.lines.length === 1 || !wanted || !got || formOf(wanted.text) !== formOf(got.text)) return false;
  // The right statement has a wrong number, which may be one that the method gave.
  const results = calls.filter((one) => one.task === task && one.lines.length === 1);
  return results.length * 2 >= task.cases.length || trial.case.input.some((line) => wrongFor.includes(line));
}

/** A draw from the range of another of the solution's draws picks from the wrong list, with any result. */
function signsOfDraws(verdict: Verdict): string[] {
  const { draw } = findStrayDraw(verdict) ?? {};
  const isKnown = draw && drawsOf(verdict.trial.expected).some((one) => sizeOf(one) === sizeOf(draw));
  return isKnown ? [`draws among ${sizeOf(draw)}`] : [];
}

function signsOf({ fault, observed, trial, lines }: Verdict, script: Script): string[] {
  const { kind } = fault as Fault;
  if (fault?.kind === "asked") return [`asked ${formOf(fault.got?.text ?? "")}`];
  if (kind === "ending") {
    const { ending, detail = "", place } = observed;
    if (ending === "uncompiled") return [`${ending} ${detail}`];
    return [ending === "threw" ? `${detail.split(":")[0]} ${place}` : ending];
  }
  if (fault?.kind !== "line") return [kind];
  if (lines.length === 0) return ["prints nothing"];
  const { wanted, got } = fault;
  const wantedPhrases = wanted?.phrases.map(({ text }) => text) ?? [];
  const gotPhrases = script.phrasesAmong(script.spell(wordsOf(got?.text ?? ""))).map(({ text }) => text);
  const lacking = wantedPhrases.filter((text) => !gotPhrases.includes(text));
  const undue = gotPhrases.filter((text) => !wantedPhrases.includes(text));
  const kept = wantedPhrases.filter((text) => gotPhrases.includes(text));
  const computed = wanted?.computed ?? [];
  const isAmongValues = wantedPhrases.length > 0 && computed.some((word) => got?.text.includes(word));
  const at = wanted ? trial.lines.indexOf(wanted) : trial.lines.length;
  const turnsAnotherWay = trial.lines[at - 1]?.typed && lacking.length + undue.length > 0;
  const signs = [
    ...lacking.map((text) => `lacks ${text}`),
    ...undue.map((text) => `has ${text}`),
    // The right statement, with something wrong in it.
    ...kept.map((text) => `in ${text}`),
    isAmongValues && "among values",
    lacking.length > 0 && undue.length > 0 && `swaps ${[...lacking, ...undue].sort()}`,
    trial.lines.length === 1 && `value of ${trial.task.name}`,
    turnsAnotherWay && `after ${formOf(trial.lines[at - 2]?.text ?? "")}`,
    wanted?.typed && "does not ask",
    !got && wanted && `lacks ${formOf(wanted.text)}`,
  ].filter((sign) => typeof sign === "string");
  return signs.length > 0 ? signs : [`value of ${trial.task.name}`];
}
