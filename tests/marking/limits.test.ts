// What a mark must not depend on: the computer, and a library that it lacks.
import { afterEach, expect, test, vi } from "vitest";
import { Confinement } from "../../hand-ins/confinement.ts";
import { Jdk } from "../../hand-ins/jdk.ts";
import { markSubmission } from "../../marking/mark.ts";
import { openRunner } from "../../marking/runner.ts";
import { keyOf, saw } from "./dialogues.ts";

afterEach(() => vi.restoreAllMocks());

const key = keyOf({ a: ["1", saw("2", { cpuMs: 400 })] }, []);
const SOURCE = `package cat.itb.anna; import org.jetbrains.annotations.*; import static edu.princeton.StdIn.*;
  import java.utils.Scanner; import cat.itb.anna.forgotten.Cards; class T {}`;
const BUILT = { program: "AA==" };
const SECOND = { index: 1, ...saw("2") };

/** Marks with JVMs that report these lines and end, one after another. */
async function markWith(...reports: object[][]) {
  const ask = vi.fn(async () => ({
    lines: reports.shift(),
    status: null,
    failure: new Error("java: SIGKILL"),
  }));
  vi.spyOn(Confinement, "open").mockResolvedValue({});
  vi.spyOn(Jdk, "prepare").mockResolvedValue({ ask, release: 17, confinement: { setting: { lang: "en" } } });
  const read = async () => ({ files: [{ path: "T.java", bytes: Buffer.from(SOURCE) }], unread: [] });
  const mark = await markSubmission(
    { name: "Anna", read },
    { key, runner: await openRunner({}), lang: "en" },
  );
  return { mark, calls: ask.mock.calls };
}

test("work is not marked if the computer ends its Java", async () => {
  const { mark } = await markWith([BUILT, { index: 0, ...saw("1") }]);
  expect(mark).toMatchObject({ total: null, notes: ["Not marked: java: SIGKILL"] });
});

test.each([
  ["cpuMs", ["-Dlimit.cpuMs=250", "-Dlimit.wallMs=20000"]],
  ["wallMs", ["-Dlimit.cpuMs=1000", "-Dlimit.wallMs=3000"]],
])("passing %s shrinks no other limit, and a slow case keeps its extra time", async (passed, flags) => {
  const { mark, calls } = await markWith(
    [BUILT, { index: 0, ending: "time", passed }, { leaving: true }],
    [SECOND],
  );
  const [, orders, options] = calls[1];
  expect(options.flags).toEqual(expect.arrayContaining(flags));
  expect(orders.at(-1)).toEqual(["case", "1", "f();", "", "", "2000"]);
  expect(mark.total).toBe(4);
});

test.each([
  ["org.jetbrains.annotations", null],
  ["edu.princeton", null],
  ["system", 0],
  ["java.utils", 0],
  ["cat.itb.anna.forgotten", 0],
])("work that lacks the package %s gets %s", async (name, total) => {
  const { mark } = await markWith([{ error: `package ${name} does not exist`, source: 0, line: 1 }]);
  expect(mark).toMatchObject({ total, notes: [expect.stringContaining(name)] });
});
