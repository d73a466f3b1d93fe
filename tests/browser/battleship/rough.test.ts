import { expect, test } from "vitest";
import { PHONE } from "../harness.ts";
import { againstCpu, button, expectText, fire, resign } from "./table.ts";

test("where the chances are rough, the hint and the review say so", async () => {
  const crowded = { size: 12, fleet: [{ name: "boat", count: 40, size: 2 }] };
  const { page, water } = await againstCpu(crowded, { viewport: PHONE });
  await button(page, "Hint").click();
  await expectText(page, ".advice", "only a rough chance");
  expect(await page.locator("[data-chance='0'], [data-chance='100']").count()).toBe(0);

  await fire(page, water[0]);
  await resign(page);
  await button(page, "Replay and review").click();
  await button(page, "Next shot").click();
  await expectText(page, ".comment", "These chances are rough.");
  await expectText(page, ".scorecard small", "luck and aim are rough");
});
