import fc from "fast-check";
import { expect, test } from "vitest";
import { quickRandom } from "../../../engine/quick-random.ts";
import { cellAtIndex } from "../../../games/battleship/model/cells.ts";
import { boardRules } from "../../../games/battleship/model/fleet.ts";
import { LEVELS } from "../../../games/battleship/model/options.ts";
import { checkFleet, placeFleet } from "../../../games/battleship/placement/place.ts";
import { LANGS } from "../../../words/language.ts";
import { makeLines } from "../../../worker/log/lines.ts";
import { startMatch } from "./support.ts";
import { fleetOf } from "./tight-fleets.ts";

const kinds = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 5 })), {
  minLength: 1,
  maxLength: 4,
  selector: ([, size]) => size,
});

const anyOptions = fc
  .record({
    size: fc.integer({ min: 2, max: 9 }),
    fleet: kinds.map(fleetOf),
    touching: fc.boolean(),
    shootAgain: fc.boolean(),
    opponent: fc.constantFrom("cpu", "friend"),
    level: fc.constantFrom(...LEVELS),
    first: fc.constantFrom(0, 1),
  })
  .filter((options) => !checkFleet(boardRules(options)));

function anyMove(match, random) {
  const seat = match.turn();
  const marks = match.view(seat).boards[1 - seat].marks;
  const open = [...marks.join("")].flatMap((mark, index) => (mark === "." ? index : []));
  const cell = cellAtIndex(open[Math.floor(random() * open.length)], marks.length);
  return [seat, random() < 0.1 ? { type: "timeout" } : { type: "fire", cell }];
}

test("every match ends, with its events numbered and no cell fired at twice", () => {
  fc.assert(
    fc.property(anyOptions, fc.nat(), (options, seed) => {
      const match = startMatch(options, String(seed));
      const random = quickRandom(seed);
      for (let turn = 0; turn < 8 * options.size ** 2 && !match.result(); turn++)
        match.play(...anyMove(match, random));
      const { events } = match;
      expect([events[0].type, events.at(-1).type]).toEqual(["started", "ended"]);
      expect(events.map(({ seq }) => seq)).toEqual(events.map((_, index) => index + 1));
      const shots = events.filter(({ type }) => type === "shot").map(({ seat, cell }) => `${seat}${cell}`);
      expect(new Set(shots).size).toBe(shots.length);
    }),
    { seed: 4, numRuns: 150 },
  );
});

// Seat 1 hides two different fleets in two matches that get the same moves. While the answers to the
// shots agree, anything else that differs for an onlooker would have come from a ship afloat.
test("no view, event or log line depends on a ship afloat", () => {
  let compared = 0;
  fc.assert(
    fc.property(anyOptions, fc.nat(), (any, seed) => {
      const options = { ...any, size: any.size + 8, opponent: "friend", placement: "manual" };
      const twins = [1, 2].map((twin) => {
        const match = startMatch(options, "same seed");
        match.play(0, { type: "place" });
        match.play(1, {
          type: "place",
          ships: placeFleet(boardRules(options), quickRandom(seed + twin)).value,
        });
        return match;
      });
      const seen = (match) => {
        const entry = { id: "id", ...match.terms, events: match.events };
        const all = [
          match.view(0),
          match.view(null),
          match.events,
          LANGS.map((lang) => makeLines(entry, lang)),
        ];
        return JSON.stringify(all).replace(/[0-9a-f]{64}/g, "hash");
      };
      const random = quickRandom(seed);
      while (!twins[0].result()) {
        expect(seen(twins[0])).toBe(seen(twins[1]));
        compared++;
        const move = anyMove(twins[0], random);
        const [a, b] = twins.map((match) => match.play(...move)[0]);
        if (a.result !== b.result || String(a.ship?.cells) !== String(b.ship?.cells)) break;
      }
    }),
    { seed: 5, numRuns: 60 },
  );
  expect(compared).toBeGreaterThan(1000);
});

test("against the CPU, nothing names a cell of its fleet before that cell is fired at", () => {
  fc.assert(
    fc.property(anyOptions, fc.nat(), (options, seed) => {
      const match = startMatch({ ...options, opponent: "cpu" }, String(seed));
      const random = quickRandom(seed);
      while (!match.result()) {
        const fired = new Set(match.events.map(({ cell }) => cell));
        const log = makeLines({ id: "id", ...match.terms, events: match.events }, "en");
        const seen = JSON.stringify([match.view(0).boards[1], match.view(null), match.events, log]);
        expect((seen.match(/\b[A-Z]\d+\b/g) ?? []).filter((cell) => !fired.has(cell))).toEqual([]);
        match.play(...anyMove(match, random));
      }
    }),
    { seed: 6, numRuns: 40 },
  );
});
