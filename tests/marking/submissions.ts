// A class's work: right submissions in several styles, and the plain one with each fault put in.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";

export type Files = Record<string, string | Uint8Array>;

const read = (name: string): string => readFileSync(join(import.meta.dirname, "submissions", name), "utf8");

export const PLAIN = read("plain.java");
export const TURNS_SUM_UP = read("turns-sum-up.java");
const PACKAGE = "cat.itb.student.dam.m03.uf1.iterative.practice";
export const FOLDER = `src/${PACKAGE.replaceAll(".", "/")}`;

export function zip(files: Files): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])));
}

export function within(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, data]) => [`${folder}/${path}`, data]));
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
}

export function edited(...changes: [from: string, to: string][]): string {
  return changes.reduce((source, [from, to]) => {
    if (!source.includes(from)) throw new Error(`The plain submission has no ${from}`);
    return source.replaceAll(from, to);
  }, PLAIN);
}

/** As IntelliJ leaves it at the end of a term. */
export function project(source: string): Files {
  return {
    ".idea/misc.xml": "<project/>",
    "m03.iml": "<module/>",
    [`${FOLDER}/SetIMig.java`]: source,
    [`${FOLDER}/ItbRandomizer.java`]: `package ${PACKAGE}; public class ItbRandomizer { unfinished }`,
    [`${FOLDER}/Unfinished.java`]: `package ${PACKAGE}; public class Unfinished { int x = `,
    "src/Latin.java": Buffer.from("class Latin { /* també */ }", "latin1"),
    "out/production/SetIMig.java": "public class SetIMig {}",
    "out/production/SetIMig.class": "stale",
  };
}

const WITH_HELPERS: Files = {
  "src/núria/SetIMig.java": edited(
    [
      `package ${PACKAGE};`,
      "package núria; import eines.*; import unused.*; import static atzar.ItbRandomizer.nextInt;",
    ],
    ["ItbRandomizer.nextInt(", "nextInt("],
    ["scanner.nextInt() == 1", "Teclat.diuSí()"],
  ),
  "src/eines/Teclat.java": `package eines;
    public class Teclat { public static boolean diuSí() { return Lector.línia().equals("1"); } }`,
  "src/eines/Lector.java": `package eines; import java.io.*;
    class Lector { static String línia() {
      try { return new BufferedReader(new InputStreamReader(System.in)).readLine(); }
      catch (IOException e) { return ""; } } }`,
  "src/other/Teclat.java": "package other; public class Teclat { broken }",
  "src/unused/Broken.java": "package unused; class Broken {",
};

/** Each is an entry of the class's folder, and gets ten. */
export const RIGHT: Record<string, Files> = {
  "lone-file": { "lone-file.java": TURNS_SUM_UP },
  "J. Muñoz i Güell": within("J. Muñoz i Güell", project(`\ufeff${PLAIN.replaceAll("\n", "\r\n")}`)),
  "=mac": {
    "=mac.zip": zip({
      ...within("Pràctica 1", project(PLAIN)),
      [`__MACOSX/Pràctica 1/${FOLDER}/._SetIMig.java`]: "class SetIMig {}",
    }),
  },
  Student: within("Student_1234_assignsubmission_file_", {
    "m03.zip": zip(WITH_HELPERS),
    "copy/m03 (1).ZIP": zip({ "inner.zip": zip(WITH_HELPERS) }),
  }),
};

const BANK_STARTS = "double total = 0;";
const inOneCase = (code: string): string =>
  edited([BANK_STARTS, `${BANK_STARTS} if (userCounter == 0.5) { ${code} }`]);

/** Each is a lone file. A fault that is dear to stop is put in one case only. */
export const FAULTY: Record<string, string> = {
  "draws-on-a-tie": edited(["total < userCounter", "total <= userCounter"]),
  "wrong-text": edited(['"cavall"', '"caball"']),
  "bust-at-the-limit": edited(["counter > 7.5", "counter >= 7.5"]),
  "wrong-signatures": edited(
    ["double getCardValue", "float getCardValue"],
    ["0.5 : card", "0.5f : card"],
    ["getCardText", "cardText"],
    ["static void main", "void main"],
  ),
  "no-king": edited(["nextInt(1, 11)", "nextInt(1, 10)"]),
  "own-cards": edited(["ItbRandomizer.nextInt(1, 11)", "1 + (int) (Math.random() * 10)"]),
  "endless-loop": inOneCase("while (total == 0) {}"),
  "endless-output": inOneCase(
    'while (total == 0) try { System.out.println("again"); } catch (Exception e) {}',
  ),
  "endless-memory": inOneCase("long[] all = new long[1 << 28];"),
  exception: inOneCase("total = new int[] {}[1];"),
  "more-input": inOneCase("scanner.nextInt();"),
  "exits-in-a-turn": inOneCase("System.exit(1);"),
  "does-not-compile": edited(["return total;", "return totl;"]),
};

const MAIN = "public static void main(String[] args) {";

/** Each is a right answer with one change, which a teacher would mark within a range that the tests give. */
export const CHANGED = {
  "no-colon": edited(["Resultat actual:", "Resultat actual"]),
  "space-before-question": edited(["jugant?", "jugant ?"]),
  "no-break-space": edited(["la carta: ", "la carta:\u00a0"]),
  "curly-apostrophes": edited(["'", "’"]),
  greeting: edited([MAIN, `${MAIN} System.out.println("Benvingut al 7 i mig!");`]),
  static: edited(["public static", "static"]),
  "private-static": edited(["public static double", "private static double"]),
  "plays-on-when-over": edited(["if (counter > 7.5) break;", ""]),
  "range-too-wide": edited(["nextInt(1, 11)", "nextInt(1, 100)"]),
  "bank-draws-one": edited(["while (total < userCounter)", "if (total < userCounter)"]),
  "numbers-left-fixed": edited([MAIN, `${MAIN} ItbRandomizer.setNextInts(5, 8, 5, 4);`]),
  "opening-question": edited([
    "double counter = 0;",
    'double counter = 0; System.out.println("Vols jugar?"); if (scanner.nextInt() == 0) return 0;',
  ]),
};
