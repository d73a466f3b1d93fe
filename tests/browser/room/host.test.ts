import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, expectText, PHONE, press, visit } from "../harness.ts";
import { addMember, confirm, expectBoard, makeRoom, namesOn, pairsOf, readRoom } from "./support.ts";

async function join(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
}

test("a name can be corrected, and two pupils who share a browser each keep their place", async () => {
  const { code } = await makeRoom();
  const page = await visit(`/room/?code=${code}`, { viewport: PHONE });
  await join(page, "Anna");
  for (const [name, answer, names] of [
    ["Ana", "That's me: call me Ana", ["Ana"]],
    ["Bru", "I'm someone else", ["Ana", "Bru"]],
    ["Ana", undefined, ["Ana", "Bru"]],
  ]) {
    await press(page, "Wrong name, or not you?");
    await join(page, name);
    if (answer) await press(page, answer);
    await expectText(page, ".place", name);
    await expect.poll(() => namesOn(page)).toEqual(names);
  }
});

test("the host of a room that is too big sees what fits, and starts with fewer rounds", async () => {
  const { code, host } = await makeRoom({ rounds: 20, options: { size: 26, fleet: "flota" } });
  const page = await visit(`/room/?code=${code}#host=${host}`, { viewport: PHONE });
  for (const name of ["Ana", "Bru", "Cai", "Dan"]) await addMember(code, name);
  const { rounds } = (await readRoom(code)).fits;
  await expectText(page, ".limit", `It fits with ${rounds} rounds, or with 3 players.`);
  await confirm(page, "Start", `Start with ${rounds} rounds`);
  await expectText(page, ".room-progress", `Round 1 of ${rounds}`);
  expect(await page.locator(".limit").isVisible()).toBe(false);
});

test("from a phone, the host moves a member to another device, pauses, undoes a removal and overrules", async () => {
  const { code, host } = await makeRoom({ rounds: 2, breakSeconds: 600, options: { turnSeconds: 0 } });
  for (const name of ["Ana", "Bru"]) await addMember(code, name);
  const controls = await visit(`/room/?code=${code}#host=${host}`, { viewport: PHONE });
  await press(controls, "Start");
  const [{ id }] = await pairsOf(code, 1);

  const spare = await visit(`/room/?code=${code}`, { viewport: PHONE });
  await join(spare, "Ana");
  await expectText(spare, ".fault", "ask the host for a rejoin code");
  await press(controls, /Ana.*Manage/);
  await press(controls, "Move to another device");
  await spare.getByLabel("Rejoin code").fill(await controls.locator(".rejoin-code").textContent());
  await controls.keyboard.press("Escape");
  await press(spare, "Join");
  await expectBoard(spare, id);

  await press(controls, /Ana.*Manage/);
  await confirm(controls, "Remove");
  await expectText(spare, ".end-panel", "The host has removed you");
  await spare.goto(`/room/?code=${code}`);
  await press(controls, "Undo a removal");
  await press(controls, "Bring back Ana");
  await expectText(spare, ".wait", "Waiting for the next round");
  await press(controls, "Pause");
  await expectText(spare, ".wait", "The host has paused the room");

  await press(controls, /Ana.*Manage/);
  await controls.getByRole("button", { name: "Change the result" }).waitFor();
  await expectAccessible(controls);
  await press(controls, "Change the result");
  await press(controls, "Ana won");
  for (const page of [controls, spare])
    await expectText(page, ".standings-notes", /Buchholz.*Ana won \(the host's decision\)/);
  await press(controls, "Resume");
  await expectText(spare, ".room-progress", "next round in");
  expect((await readRoom(code)).members[0]).toMatchObject({ name: "Ana", points: 1 });
});
