import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Api } from "../../client/api.ts";
import { useCli } from "./harness.ts";

const cli = useCli({ shared: true });

const marked = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const SAVED = [
  ["UTF-8 with a mark", (text) => Buffer.from(marked(text))],
  ["UTF-16, as PowerShell writes it", (text) => Buffer.from(marked(text), "utf16le")],
  ["big-endian UTF-16", (text) => Buffer.from(marked(text), "utf16le").swap16()],
];
const SET_I_MIG = ["set-i-mig", "--seed", "ñ"];

test.each(SAVED)("a record in %s verifies, from a file and from a pipe", async (_, save) => {
  const api = new Api(cli.origin, "en");
  const { match, token } = (await api.create("set-i-mig", {}, { seed: "lliçó 🃏" })).value;
  await api.move({ id: match.id, token }, { move: { type: "stand" } });
  const text = JSON.stringify((await api.record(match.id)).value, null, 2);
  const file = join(cli.folder(), "record.json");
  writeFileSync(file, save(text));

  const clean = await cli.pipe(["verify", "-"], text);
  expect(clean).toMatchObject({ status: 0, out: expect.stringContaining("Verified") });
  expect(await cli.pipe(["verify", file])).toEqual(clean);
  expect(await cli.open(["verify", "-"]).end(save(text))).toEqual(clean);
});

test.each(SAVED)("answers in %s give the same transcript, even a byte at a time", async (_, save) => {
  const clean = await cli.pipe(SET_I_MIG, "y", "n");
  expect(clean.out).not.toBe((await cli.pipe(SET_I_MIG, "n")).out);
  const session = cli.open(SET_I_MIG);
  for (const byte of save("y\nn\n")) session.press(Buffer.of(byte));
  expect(await session.end()).toMatchObject({ status: 0, out: clean.out });
});

test("a game that is over exits though its pipe stays open", async () => {
  const session = cli.spawn(SET_I_MIG);
  session.press("n\n");
  expect(await session.status).toBe(0);
});

test("a pipe of more than a record is refused by its size", async () => {
  const session = cli.open(["verify", "-"]);
  session.press(Buffer.from(marked(" ".repeat(17_000_000)), "utf16le"));
  expect(await session.status).toBe(1);
  expect(session.err).toContain("16 million");
});
