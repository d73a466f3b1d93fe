import { expect, it } from "vitest";
import { describeEvent } from "../../../engine/narrator.ts";
import type { Viewer } from "../../../engine/seat.ts";
import { PROMPT, texts } from "../../../games/set-i-mig/texts.ts";
import { LANGS, type Lang } from "../../../words/language.ts";
import { readCase, startMatch } from "../test-match.ts";

/** What a terminal prints: the lines of each of the game's events, and the prompt before each answer. */
function transcript(input: object, answers: number[], lang: Lang, viewer: Viewer = 0) {
  const match = startMatch("set-i-mig", input);
  const voice = { lang, viewer, options: match.options };
  const say = (events: typeof match.events) =>
    events.flatMap((event) =>
      ["started", "ended"].includes(event.type) ? [] : describeEvent(texts, event, voice),
    );
  const lines = say(match.events);
  for (const answer of answers)
    lines.push(PROMPT[lang], ...say(match.play({ type: answer ? "draw" : "stand" })));
  return `${lines.join("\n")}\n`;
}

it.each([
  { name: "bust", script: [2, 3, 3], answers: [1, 1] },
  { name: "win", script: [10, 6, 1, 5, 5], answers: [1, 1, 0] },
  { name: "bank", script: [6, 10, 6], answers: [0] },
])("reproduces the $name transcript byte for byte", ({ name, script, answers }) => {
  expect(transcript({ script }, answers, "ca")).toBe(readCase(`set-i-mig-${name}`));
});

it("tells a spectator about the player, and keeps the score of a run", () => {
  expect(transcript({ hands: 2, script: [7, 6, 2, 10] }, [0], "en", null).split("\n")).toEqual([
    "Hand 1 of 2",
    "The player drew the card: 7",
    "Current total: 7.0",
    "Do you want to keep playing?",
    "The player stands on: 7.0",
    "The computer drew: 6",
    "The computer drew: 2",
    "The computer went over",
    "The player wins",
    "Score: Player 1 - 0 Bank",
    "Hand 2 of 2",
    "The player drew the card: king",
    "Current total: 0.5",
    "",
  ]);
});

it("names the suit with the Spanish deck", () => {
  expect(transcript({ deck: "spanish", script: [9] }, [], "es")).toMatch(
    /: caballo de (oros|copas|espadas|bastos)\n/,
  );
});

it.each([1, 30])("words every event of %i hands in each language", (hands) => {
  const match = startMatch("set-i-mig", { hands });
  while (!match.result) match.play({ type: match.view.totals[0] < 6 ? "draw" : "stand" });
  for (const viewer of [0, null] as const) {
    for (const event of match.events) {
      const worded = LANGS.map((lang) =>
        describeEvent(texts, event, { lang, viewer, options: match.options }).join(),
      );
      expect(new Set(worded).size).toBe(LANGS.length);
      for (const line of worded) expect(line).toMatch(/^(?!.*undefined).+$/);
    }
  }
});
