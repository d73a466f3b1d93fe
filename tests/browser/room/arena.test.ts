import { expect, test } from "vitest";
import { expectAccessible, PHONE, press, visit } from "../harness.ts";
import { readRoom } from "./support.ts";

test("an arena's host is asked for a wait in place of a break", async () => {
  const page = await visit("/", { viewport: PHONE });
  await page.getByRole("link", { name: "Host a room" }).click();
  await page.getByText("Arena.").click();
  expect(await page.getByLabel("Break, in seconds").isVisible()).toBe(false);
  expect(await page.getByLabel("Wait, in seconds").inputValue()).toBe("15");
  await expectAccessible(page);
  await press(page, "Make the room");
  await page.waitForURL(/code=/);
  const room = await readRoom(new URL(page.url()).searchParams.get("code"));
  expect(room).toMatchObject({ pairing: "arena", waitSeconds: 15 });
});
