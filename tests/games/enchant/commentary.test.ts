import { expect, test } from "vitest";
import { describeProgress, describeReview } from "../../../games/enchant/commentary.ts";
import { afterScript, forged, HAMMER } from "./forge.ts";

test("a review sets each cast's count beside its odds, the loss among them", () => {
  const { figures } = describeReview(afterScript("hard", ["fire", "lose"]).review(), "en");
  expect(figures).toHaveLength(6);
  expect(Object.fromEntries(figures)).toMatchObject({ fire: "1 (0.2)", ice: "0 (0.4)", loss: "1 (0.1)" });
});

test("progress names the best weapons, with a DPS only in hard mode", () => {
  const weapons = [forged(["fire"], HAMMER), forged(["ice"], HAMMER, "simple")];
  expect(describeProgress({ casts: 1, weapons }, "en")).toEqual({
    casts: "1 cast",
    heading: "Your best weapons",
    trophies: [
      { item: weapons[0], name: "Inferno Martillo", dps: "5.00 DPS" },
      { item: weapons[1], name: "Icy Martillo", dps: undefined },
    ],
  });
  expect(describeProgress({ casts: 2, weapons: [] }, "ca").casts).toBe("2 encanteris");
  expect(describeProgress({ casts: 0, weapons: [] }, "en")).toBeUndefined();
});
