import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { testWith } from "../../support/installed.ts";
import { edited, PLAIN, zip } from "../submissions.ts";
import { useMarking } from "../support.ts";
import { Moodle } from "./moodle.ts";

const { open, folderOf } = useMarking();

testWith("a JDK")("a teacher goes from Moodle's zip to its gradebook in one command", async () => {
  const moodle = new Moodle("ca", 100, [
    { id: 1, name: "Anna Puig" },
    { id: 2, name: "Biel <b>" },
    { id: 3, name: "Carla" },
    { id: 4, name: "Dani" },
  ]);
  const folder = folderOf({
    "Grades.csv": moodle.download(),
    "class.zip": zip({
      "Anna Puig_1_assignsubmission_file/SetIMig.java": PLAIN,
      "Biel <b>_2_assignsubmission_file/SetIMig.java": edited(["cat.itb", "copied"], ["total", "suma"]),
      "Carla_3_assignsubmission_file/M03.rar": "",
    }),
  });
  const { status, out } = await open([
    join(folder, "class.zip"),
    "--worksheet",
    join(folder, "Grades.csv"),
  ]).end();

  expect(status).toBe(0);
  expect(out).toMatch(/^Found 3 students: Moodle's download, in folders.\n/);
  expect(out).toMatch(/The same code .*\n- Anna Puig; Biel <b>\n/);
  expect(out).toMatch(/Biel <b> +10 .* package\n/);
  expect(out).toContain("Handed nothing in: Dani\n");
  moodle.upload(readFileSync(join(folder, "Grades-marked.csv"), "utf8"));
  expect(moodle.students.map(({ grade, comments }) => [grade, comments])).toEqual([
    [100, undefined],
    [100, undefined],
    [undefined, undefined],
    [undefined, undefined],
  ]);
});
