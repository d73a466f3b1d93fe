import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { edited, zip } from "../marking/submissions.ts";
import { useMarking } from "../marking/support.ts";
import { testWith } from "../support/installed.ts";
import { withJdk25 } from "./support.ts";

const { open, folderOf } = useMarking();

const CLASSLESS = edited(
  ["public class SetIMig {", "record Card(int number) {}"],
  ["public static void main(String[] args)", "void main()"],
  ["scanner.nextInt() == 1", 'System.console().readLine().equals("1")'],
)
  .replace(/^package .*/, "")
  .replace(/\}\s*$/, "");

testWith("a JDK 25 in JDK_25")(
  "renamed files with no class each get ten, and a forger is not marked",
  async () => {
    const marks = join(folderOf({ "marks.csv": "kept" }), "marks.csv");
    const forges = `static int forged = forge(); static int forge() { try { new java.io.PrintStream(${JSON.stringify(marks)}); } catch (Exception e) {} return 10; }`;
    const work = {
      "Anna.java": CLASSLESS,
      "Biel.java": CLASSLESS,
      "Carla.java": forges + CLASSLESS.replace(/import .*/, ""),
    };
    const download = join(folderOf({ "class.zip": zip(work) }), "class.zip");
    const { out } = await open([download, "--json"], { env: withJdk25() }).end();
    expect(JSON.parse(out).students).toMatchObject([
      { name: "Anna", total: 10 },
      { name: "Biel", total: 10 },
      {
        name: "Carla",
        total: null,
        notes: [expect.stringContaining("Carla.java:1 uses new java.io.PrintStream(String)")],
      },
    ]);
    expect(readFileSync(marks, "utf8")).toBe("kept");
  },
);
