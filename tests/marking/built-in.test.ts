// Holds the built-in exercises' solutions to the games' own rules and transcripts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { createChance } from "../../engine/chance.ts";
import { PLAYER } from "../../engine/solo.ts";
import { makeItem } from "../../games/enchant/rules.ts";
import { afterCast, LOSS_ONE_IN, missingSpells, type Spell } from "../../games/enchant/spells.ts";
import { weaponSheet } from "../../games/enchant/texts.ts";
import { CARDS, getCardText, getCardValue, totalOf } from "../../games/set-i-mig/cards.ts";
import { DEFAULT_OPTIONS } from "../../games/set-i-mig/options.ts";
import { apply, setup } from "../../games/set-i-mig/rules.ts";
import { PROMPT, texts } from "../../games/set-i-mig/texts.ts";
import { solve } from "../../marking/answer-key.ts";
import { readExercise } from "../../marking/exercise.ts";
import { drawsOf, sizeOf, type Trial } from "../../marking/judging/judge.ts";
import { openRunner, type Runner } from "../../marking/runner.ts";
import { allowed } from "../../system/refusal.ts";
import { testWith } from "../support/installed.ts";
import { ROOT } from "./support.ts";

const test = testWith("a JDK");
let runner: Runner | undefined;
afterAll(() => runner?.close());

async function trialsOf(name: string): Promise<Trial[]> {
  runner ??= await openRunner({ invocation: { env: process.env, dist: ROOT }, lang: "en", trust: false });
  const exercise = await readExercise(join(ROOT, "exercises", name), "en");
  return (await solve(exercise, runner, "en", new AbortController().signal)).trials;
}

const printed = ({ lines }: Trial) => lines.filter(({ typed }) => !typed).map(({ text }) => text);
const transcript = (name: string) =>
  readFileSync(join(ROOT, `tests/cases/${name}.txt`), "utf8")
    .split("\n")
    .filter(Boolean);

/** A hand as the game plays it, and the two totals. */
function play(script: number[], answers: string[]) {
  const options = { ...DEFAULT_OPTIONS, script };
  const chance = createChance("marking");
  const tell = ({ events }) =>
    events.flatMap((event) => texts.event(event, { lang: "ca", viewer: PLAYER, options }));
  let step = setup(options, chance);
  const lines = tell(step);
  for (const answer of answers) {
    const move = { type: answer === "1" ? "draw" : "stand" } as const;
    step = allowed(apply(step.state, PLAYER, move, { chance, waiting: false }), "ca");
    lines.push(PROMPT.ca, ...tell(step));
  }
  return { lines, totals: step.state.cards.map(totalOf), dealt: step.state.dealt };
}

test("Set i mig's solution prints what the game does", async () => {
  const trials = await trialsOf("set-i-mig");
  const of = (name: string) => trials.filter(({ task }) => task.name === name);
  expect(of("getCardValue").map(printed)).toEqual(CARDS.map((card) => [getCardValue(card).toFixed(1)]));
  expect(of("getCardText").map(printed)).toEqual(CARDS.map((card) => [getCardText(card, "ca")]));
  expect(of("main").slice(0, 3).map(printed)).toEqual(
    ["bust", "win", "bank"].map((name) => transcript(`set-i-mig-${name}`)),
  );
  for (const trial of of("main")) {
    const { random, input } = trial.case;
    expect(play(random, input)).toMatchObject({ lines: printed(trial), dealt: random.length });
  }
  for (const trial of of("playUserTurn")) {
    const { lines, totals } = play(trial.case.random, trial.case.input);
    const end = lines.findIndex((line) => /^(El teu|T'has)/.test(line));
    expect(printed(trial)).toEqual([...lines.slice(0, end), `return ${totals[0].toFixed(1)}`]);
  }
  for (const trial of of("playComputerTurn")) {
    const total = Number(/\((\d\.\d)\)/.exec(trial.case.code)?.[1]);
    const held = [Math.floor(total), total % 1 && 8].filter(Boolean);
    const { lines, totals } = play([...held, ...trial.case.random], held.length > 1 ? ["1", "0"] : ["0"]);
    const draws = lines.filter((line) => line.includes("ha tret"));
    expect(printed(trial)).toEqual([...draws, `return ${totals[1].toFixed(1)}`]);
  }
  for (const name of ["playComputerTurn", "playUserTurn", "main"])
    expect(new Set(of(name).flatMap((trial) => trial.case.random))).toEqual(new Set(CARDS));
});

test("Enchant's solution leaves each weapon as the game would, with the game's odds", async () => {
  const trials = await trialsOf("enchant");
  expect(trials.map(printed)).toContainEqual(transcript("enchant-es"));
  for (const trial of trials) {
    const { code, random } = trial.case;
    const hard = trial.task.name.startsWith("hard");
    const rack = [...code.matchAll(/new Weapon\((.*?)\)/g)].map(([, given]) => {
      const [name, epithet, minDamage, maxDamage, speed] = JSON.parse(`[${given}]`);
      return { weapon: { name, epithet, minDamage, maxDamage, speed }, held: [] as Spell[] };
    });
    const order = /int\[\] \{(.*?)\}/.exec(code)?.[1].split(",").map(Number) ?? [];
    const draws = drawsOf(trial.expected);
    expect(draws).toHaveLength(random.length);
    const draw = (among: number) => {
      expect(sizeOf(draws[0])).toBe(among);
      return draws.shift()?.drew;
    };
    while (draws.length > 0) {
      const one = rack[order.shift() ?? 0];
      const missing = missingSpells(one.held);
      const cast = one.held.length > 0 && draw(LOSS_ONE_IN) === 0 ? "lose" : missing[draw(missing.length)];
      one.held = afterCast(one.held, cast, hard ? 3 : 1);
    }
    const sheets = rack.flatMap(({ weapon, held }) =>
      weaponSheet(makeItem(weapon, held, hard ? "hard" : "simple"), "es"),
    );
    expect(printed(trial).slice(-sheets.length)).toEqual(sheets);
  }
});
