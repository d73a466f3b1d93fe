import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { playSeries } from "../../bots/arena/series.ts";
import { chanceOfGap, LUCK } from "../../bots/statistics.ts";
import { testWith } from "../support/installed.ts";
import { ROOT } from "../support/runtime.ts";
import { scratchFolder } from "./support.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

async function expectToBeatNormal(program: string, starter: string, language: string, ownChoose: RegExp) {
  const [, choose] = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(read("docs/bots.md"));
  const file = join(scratchFolder(), starter);
  writeFileSync(file, read(`bots/starters/${starter}`).replace(ownChoose, choose));
  const plan = {
    entrants: [{ argv: [program, file] }, { level: "normal" }],
    options: { fleet: "classic" },
    ...{ matches: 200, seed: "manual", moveMs: 60_000, startMs: 60_000, lang: "en", env: process.env },
  };
  const wins = [0, 0];
  const count = ({ winner }) => void wins[winner]++;
  await playSeries(plan, { sides: [0, 1], lifeless: {} }, count, new AbortController().signal);
  expect(wins[0]).toBeGreaterThan(wins[1]);
  expect(chanceOfGap(...wins)).toBeLessThan(LUCK);
}

testWith("a JDK")("the Java starter with the manual's `choose` beats normal by more than luck", () =>
  expectToBeatNormal("java", "Bot.java", "java", /static int\[\] choose.*?\n {4}\}/s),
);

testWith("Python")("so does the Python starter", () =>
  expectToBeatNormal("python3", "bot.py", "python", /def choose.*?\n\n/s),
);
