import { abortAllDurableObjects } from "cloudflare:test";
import { expect, onTestFinished, test, vi } from "vitest";
import { finish } from "../../engine/steps.ts";
import { GAMES } from "../../games/registry.ts";
import { create, eventually, SMALL } from "./support.ts";

const { battleship } = GAMES;

function standInForReview(steps) {
  const spy = vi.spyOn(battleship, "review");
  onTestFinished(() => spy.mockRestore());
  return steps ? spy.mockImplementation(steps) : spy;
}

async function ended() {
  const seat = await create(SMALL);
  await seat.fire("A1");
  await seat.resign();
  return seat;
}

test("a review is what a client would work out, and is worked out once, across an eviction too", async () => {
  const seat = await ended();
  const { options, events } = await seat.get("record");
  const expected = JSON.parse(JSON.stringify(finish(battleship.review(options, events))));
  const review = standInForReview();
  const answers = await Promise.all([seat.get("review"), seat.get("review")]);
  await abortAllDurableObjects();
  answers.push(await seat.get("review"));
  expect(answers.map(({ json }) => json)).toEqual([expected, expected, expected]);
  expect(review).toHaveBeenCalledTimes(1);
});

test("another match plays on between its steps", async () => {
  const [seat, bystander] = [await ended(), await create()];
  let [steps, hasMoved] = [0, false];
  standInForReview(function* () {
    while (!hasMoved) yield steps++;
    return { seats: [] };
  });
  const review = seat.get("review");
  await eventually(() => steps).toBeGreaterThan(0);
  hasMoved = (await bystander.fire("A1")).status === 200;
  expect((await review).json).toEqual({ seats: [] });
});
