import { mkdirSync, readFileSync, statfsSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { capacityHere, LiveObjects } from "../../local-server/live-objects.ts";
import { findDamaged, RuntimeOutput } from "../../local-server/runtime-output.ts";
import { explain } from "../../local-server/words.ts";
import { LANGS } from "../../words/language.ts";
import { ROOT, scratchFolder } from "../support/runtime.ts";

vi.mock("node:fs", { spy: true });

const idOf = (number: number) => `${number}`.padStart(64, "0");

function folder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  mkdirSync(join(path, "server"));
  return path;
}

describe("the count of live objects", () => {
  function stored(path: string, number: number, at = new Date()) {
    const file = join(path, "server", `${idOf(number)}.sqlite`);
    writeFileSync(file, "");
    utimesSync(file, at, at);
  }
  const objectsIn = (path: string) => new LiveObjects(path, [join(path, "none"), join(path, "server")], 2);

  test("frees the place of an object that has gone quiet, but not of one whose clock runs", () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const path = folder();
    stored(path, 1);
    const objects = objectsIn(path);
    const make = (...numbers: number[]) => numbers.map((number) => objects.admit(idOf(number), true));
    expect(make(2, 3, 2)).toEqual(["admitted", "server_full", "admitted"]);
    vi.advanceTimersByTime(120_000);
    stored(path, 1);
    expect(make(3, 4)).toEqual(["admitted", "server_full"]);
  });

  test("lets old objects wake past the capacity, though not without end", () => {
    const path = folder();
    for (const number of [1, 2, 3, 4]) stored(path, number, new Date(1000));
    const objects = objectsIn(path);
    const read = [1, 2, 3, 4, 1, 5].map((number) => objects.admit(idOf(number), false));
    expect(read).toEqual(["admitted", "admitted", "admitted", "server_full", "admitted", "missing"]);
  });

  test("makes nothing new on a full disk", () => {
    const objects = objectsIn(folder());
    vi.mocked(statfsSync).mockReturnValueOnce({ bavail: 3, bsize: 4096 });
    expect([objects.admit(idOf(1), true), objects.admit(idOf(1), true)]).toEqual(["disk_full", "admitted"]);
  });

  test.each([
    [{ open_files: { soft: 1024 } }, 154],
    [{ open_files: { soft: "unlimited" } }, 5000],
    [undefined, 5000],
  ])("limits of %j allow %i", (userLimits, capacity) => {
    vi.spyOn(process.report, "getReport").mockReturnValueOnce({ userLimits });
    expect(capacityHere()).toBe(capacity);
  });
});

describe("what workerd writes", () => {
  async function troublesIn(path: string, text: string) {
    const troubles = [];
    const output = new RuntimeOutput(path, (trouble) => troubles.push(trouble));
    await Promise.all([output.follow(new PassThrough().end(text)), output.ended]);
    return troubles;
  }

  test("is filed, and a full disk is told of in each language", async () => {
    const path = folder();
    const text = "dbErrorMessage(err, db) = database or disk is full: SQLITE_FULL\n";
    const [trouble] = await troublesIn(path, text);
    expect(readFileSync(join(path, "server-errors.log"), "utf8")).toBe(text);
    expect(explain(trouble, path, "en")).toContain(`${path} is full`);
    for (const lang of LANGS) expect(explain(trouble, path, lang)).toContain(path);
  });

  test.runIf(process.platform === "linux")("a log that has no room is a warning and no crash", async () => {
    const path = folder();
    symlinkSync("/dev/full", join(path, "server-errors.log"));
    expect(await troublesIn(path, "anything\n")).toEqual([{ kind: "disk full" }]);
  });

  test("damage that does not show is put down to the object that failed, or else to the folder", async () => {
    const path = folder();
    const file = join(path, "server", `${idOf(1)}.sqlite`);
    writeFileSync(file, "");
    const [named] = await troublesIn(path, `malformed: SQLITE_CORRUPT\nObject ${idOf(1)} failed.\n`);
    const [unnamed] = await troublesIn(path, "malformed: SQLITE_CORRUPT\n");
    expect([named.files, unnamed.files]).toEqual([[file], []]);
    for (const lang of LANGS) {
      expect(explain(named, path, lang)).toContain(file);
      expect(explain(unnamed, path, lang)).toContain(join(path, "server"));
    }
  });
});

test("a database that is cut short or overwritten is told from a whole one", async () => {
  const released = join(ROOT, "tests/fixtures/format-1/data-folder/server");
  expect(await findDamaged(released, [])).toEqual([]);
  const whole = readFileSync(join(released, "do/sobremesa-MatchObject/metadata.sqlite"));
  const path = folder();
  const files = { cut: whole.subarray(0, -1), page: Buffer.from(whole).fill("x", 100), text: "Hello" };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(path, `${name}.sqlite`), bytes);
  expect(await findDamaged(path, [])).toEqual(Object.keys(files).map((name) => join(path, `${name}.sqlite`)));
});
