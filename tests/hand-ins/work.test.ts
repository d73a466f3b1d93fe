import { readFileSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { READING } from "../../hand-ins/reading/limits.ts";
import { type Files, PLAIN, zip } from "../marking/submissions.ts";
import { source, useDownloads } from "./support.ts";

const { folderOf, find } = useDownloads();
const MB = 2 ** 20;
const CENTRAL_HEADER = { signature: "PK\x01\x02", flags: 8, method: 10, crc: 16, size: 24 };

async function read(folder: string) {
  const { handIns } = await find(folder);
  expect(handIns).toHaveLength(1);
  const { files, unread } = await handIns[0].read(() => true);
  return { paths: files.map(({ path }) => path), files, unread };
}

/** A zip of one file, with a field of its header changed. */
function altered(field: number, value: number): Buffer {
  const bytes = Buffer.from(zip({ "A.java": PLAIN }));
  bytes.writeUInt16LE(value, bytes.indexOf(CENTRAL_HEADER.signature) + field);
  return bytes;
}

/** A zip whose names are these bytes, with no flag to say what they are. */
function namedInBytes(...names: Buffer[]): Buffer {
  const standIns = names.map(({ length }, index) => `${index}`.padEnd(length, "#"));
  const stored = zipSync(Object.fromEntries(standIns.map((name) => [name, new Uint8Array()])), { level: 0 });
  let text = Buffer.from(stored).toString("latin1");
  for (const [index, name] of names.entries())
    text = text.replaceAll(standIns[index], name.toString("latin1"));
  return Buffer.from(text, "latin1");
}

describe("a zip from the wild", () => {
  test("has odd paths, none of which leads out", async () => {
    const odd = {
      "/": "",
      "\\src\\A.java": "",
      "/src/B.java": "",
      "../../src/./C.java": "",
      "src//D.java": "",
    };
    const litter = { "__MACOSX/src/._A.java": "", "src/.history/A.java": "", ".git/hooks/post-checkout": "" };
    const { paths, unread } = await read(folderOf({ "a.zip": zip({ ...odd, ...litter }) }));
    expect({ paths, unread }).toEqual({
      paths: [..."ABCD"].map((name) => `a.zip/src/${name}.java`),
      unread: [],
    });
  });

  test("has names in code page 437 or 850, or in decomposed UTF-8 with no flag", async () => {
    const names = [
      Buffer.from("Mu\xa4oz \x87\x81.java", "latin1"),
      Buffer.from("\xb7lex \xe0scar.java", "latin1"),
      Buffer.from("Núria.java".normalize("NFD")),
    ];
    const given = folderOf({ "src/a.zip": namedInBytes(...names), "pom.xml": "" });
    expect((await read(given)).paths.slice(1)).toEqual(
      ["Muñoz çü", "Núria", "Àlex Óscar"].map((name) => `src/a.zip/${name}.java`),
    );
  });

  // 7-Zip made it with -mm=Deflate64. The second copy of the text is further back than Deflate can point.
  test("is in Deflate64", async () => {
    const given = folderOf({ "a.zip": readFileSync(join(import.meta.dirname, "deflate64.zip")) });
    const text = Array.from({ length: 100 }, (_, index) => index * index).join();
    expect(`${(await read(given)).files[0].bytes}`).toBe(`${text}${" ".repeat(40_000)}${text}`);
  });
});

describe("what cannot be read is told, and the rest is still read", () => {
  const nested = (depth: number): Files => ({ [`${depth}.zip`]: zip(depth > 1 ? nested(depth - 1) : {}) });
  const { flags, method, crc, size } = CENTRAL_HEADER;
  test.each<[Files, string]>([
    [{ "a.zip": zip({ "A.java": "", "B.java": "", "C.java": "", "D.java": "" }) }, "limit of 3 entries"],
    [{ "a.zip": zip({ "a.txt": " ".repeat(MB), "b.txt": " ".repeat(MB) }) }, "limit of 2 MB in all"],
    [
      { "a.zip": zip({ "A.java": " ".repeat(MB + 1) }) },
      "a.zip/A.java was not read: it is over the limit of 1 MB",
    ],
    [nested(4), "4.zip/3.zip/2.zip/1.zip was not read: it is past the limit of 3 zips"],
    [{ "a.zip": zip({ "b.zip": "text" }) }, "a.zip/b.zip cannot be read: it is damaged"],
    [{ "a.zip": altered(crc, 0) }, "damaged"],
    [{ "a.zip": altered(size, 100) }, "damaged"],
    [{ "a.zip": altered(flags, 1) }, "it has a password"],
    [{ "a.zip": altered(method, 14) }, "a method other than Deflate"],
    [{ "a.zip": zip({ "b.RAR": "" }) }, "a.zip/b.RAR was not opened: only .zip"],
  ])("%#", async (files, sentence) => {
    const real = { ...READING };
    Object.assign(READING, { entries: 3, unpackedMB: 2 });
    onTestFinished(() => void Object.assign(READING, real));
    expect(await read(folderOf({ "SetIMig.java": source("a"), ...files }))).toMatchObject({
      paths: ["SetIMig.java"],
      unread: [expect.stringContaining(sentence)],
    });
  });

  test("too big a zip", async () => {
    const given = folderOf({ "a.zip": "" });
    truncateSync(join(given, "a.zip"), READING.zipMB * MB + 1);
    expect((await read(given)).unread).toEqual([expect.stringContaining("limit of 200 MB")]);
  });
});

test("a link may gather a class, but leads nowhere from within a student's work", async () => {
  const anna = folderOf({ "SetIMig.java": source("anna") });
  const given = folderOf({ "biel/SetIMig.java": source("biel") });
  symlinkSync(anna, join(given, "anna"));
  symlinkSync(join(anna, "SetIMig.java"), join(given, "biel/Anna.java"));
  symlinkSync(join(anna, "gone"), join(given, "carla.java"));
  const works = await Promise.all((await find(given)).handIns.map((handIn) => handIn.read(() => true)));
  expect(works).toMatchObject([
    { files: [{ path: "SetIMig.java" }] },
    { files: [{ path: "SetIMig.java" }] },
    { files: [], unread: [expect.stringContaining("carla.java cannot be read: ENOENT")] },
  ]);
});
