import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COMMANDS } from "../../cli/games/battleship/play.ts";
import { SETTINGS, withSetting } from "../../cli/games/battleship/settings.ts";
import { readShip } from "../../cli/games/battleship/typed-ships.ts";
import { readCasts, readWeapon } from "../../cli/games/enchant/typed.ts";
import { HELP, MAX_LINE_LENGTH, parseLine, QUIT } from "../../cli/shell/interpreter.ts";
import { readLink, readOrigin } from "../../cli/shell/typed.ts";
import { WORDS } from "../../cli/shell/words.ts";
import { parseCell } from "../../games/battleship/model/cells.ts";
import { boardRules } from "../../games/battleship/model/fleet.ts";
import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import { optionsSchema } from "../../games/battleship/model/schema.ts";
import { Refusal } from "../../system/refusal.ts";
import { LANGS } from "../../words/language.ts";
import { fold, parseYesOrNo } from "../../words/vocabulary.ts";

const ALL = [...COMMANDS, HELP, QUIT];
const RULES = boardRules(DEFAULT_OPTIONS);
const spellings = ({ names }) => LANGS.flatMap((lang) => names[lang]);
const parse = (line, lang = "en") => parseLine(ALL, line, { lang, words: WORDS[lang] });
const meaning = (line) => `${parse(line).command.names.en[0]} ${parse(line).rest}`.trim();
const set = (key, text) =>
  withSetting(
    DEFAULT_OPTIONS,
    SETTINGS.find((setting) => setting.key === key),
    text,
    "en",
  )[key];

describe("commands", () => {
  test.each([
    ["comenzar", "start"],
    ["COMENCAR", "start"],
    ["començar".normalize("NFD"), "start"],
    ["  LANZAR   B7 ", "fire B7"],
    ["llancar b 7", "fire b 7"],
    ["comenzar partida", "start"],
    ["lanzar misil b7", "fire b7"],
    ["lanzar a 7", "fire a 7"],
    ["fire:b7", "fire b7"],
    ["b,7", "fire b,7"],
    ["7B", "fire 7B"],
    ["q 7", "fire q 7"],
    ["q", "quit"],
    ["collocar a1 v", "place a1 v"],
    ["rendirse", "resign"],
    ["rendir-se", "resign"],
    ["help fire", "help fire"],
    ["https://a.example/battleship/?match=1", "join https://a.example/battleship/?match=1"],
  ])("%s means %s", (line, expected) => expect(meaning(line)).toBe(expected));

  test.each([
    ["frie b7", "en", 'Did you mean "fire"?'],
    ["lanzr b7", "en", 'Did you mean "lanzar"?'],
    ["sortri", "ca", 'Volies dir "sortir"?'],
    ["xyzzy", "es", 'Escribe "ayuda"'],
    ["resign later", "en", 'Type "resign" on its own.'],
    ["x".repeat(MAX_LINE_LENGTH + 1), "en", "at most 2000"],
  ])("refuses line %#", (line, lang, message) => expect(() => parse(line, lang)).toThrow(message));

  test.each([
    ["commands", ALL],
    ["settings", SETTINGS],
  ])("no word names two %s", (_, named) => {
    const words = named.flatMap((item) => [...new Set(spellings(item).map(fold))]);
    expect(words).toEqual([...new Set(words)]);
  });
});

describe("values", () => {
  test.each([
    ["size", "8x8", 8],
    ["turnSeconds", "90", 90],
    ["turnSeconds", "2 min", 120],
    ["turnSeconds", "off", 0],
    ["level", "DIFICIL", "hard"],
    ["touching", "Sí", true],
    ["first", "0", 0],
    ["first", "cpu", 1],
    ["fleet", "clásica", "classic"],
    [
      "fleet",
      "Portaaviones 1 5; war canoe:2x3",
      [
        { name: "carrier", count: 1, size: 5 },
        { name: "war canoe", count: 2, size: 3 },
      ],
    ],
    ["fleet", '[{"name":"raft","count":1,"size":1}]', [{ name: "raft", count: 1, size: 1 }]],
  ])("%s %s", (key, text, value) => expect(set(key, text)).toEqual(value));

  test.each([
    ["size", "8.5", "whole number"],
    ["size", "8x9", "whole number"],
    ["size", "27", "26"],
    ["turnSeconds", "-1", "clock: at least 0."],
    ["fleet", "raft 1 1, yawl 0 2", "fleet 2, count: at least 1."],
    ["first", "-1", "me or opponent"],
    ["level", "brutal", "easy, normal, hard, or admiral"],
    ["fleet", "carrier 5", "name, count and size"],
    ["fleet", "[{", "name, count and size"],
    ["fleet", "a\u001b[2J 1 1", "control characters"],
  ])("%s %j is refused", (key, text, message) => expect(() => set(key, text)).toThrow(message));

  test.each([
    ["b2", "carrier B2 F2"],
    ["B 2 v", "carrier B2 B6"],
    ["b5-b2", "cruiser B2 B5"],
    ["2b 3b", "frigate B2 B3"],
    ["Fragata j9 vertical", "frigate J9 J10"],
    ["submarine c3", "submarine C3 C3"],
  ])("place %s", (text, expected) => {
    const { name, cells } = readShip(text, RULES, [], "en");
    expect(`${name} ${cells[0]} ${cells.at(-1)}`).toBe(expected);
  });

  test.each([
    ["a1 b2", "both ends"],
    ["a1 sideways", "both ends"],
    ["h1 h", "K1 is off the board"],
    ["a1 a7", "size 7"],
    ["yacht a1", '"yacht"'],
  ])("place %s is refused", (text, message) =>
    expect(() => readShip(text, RULES, [], "en")).toThrow(message),
  );

  test.each([
    ["War Hammer of Doom 8-14 1.5", { name: "War Hammer", epithet: "of Doom", minDamage: 8, speed: 1.5 }],
    ["Hoz  del Rey 3 - 4 1,2 F", { name: "Hoz", epithet: "del Rey", gender: "f", maxDamage: 4, speed: 1.2 }],
    ['"Axe 2", 1, 2, 3', { name: "Axe 2", minDamage: 1, maxDamage: 2, speed: 3 }],
  ])("weapon %s", (text, weapon) => expect(readWeapon(text, "en")).toMatchObject(weapon));

  test("casts", () => {
    expect(readCasts("Fire, robo de vida;gel lose,", "en")).toEqual(["fire", "lifesteal", "ice", "lose"]);
  });

  test("only a plain yes or no is an answer", () => {
    expect(["1", "Y", "sí", "SI", "yes."].map(parseYesOrNo)).toEqual(Array(5).fill(true));
    expect(["0", "n", "No"].map(parseYesOrNo)).toEqual(Array(3).fill(false));
    expect(["-1", "0.1", "10", "2", "maybe"].map(parseYesOrNo)).toEqual(Array(5).fill(undefined));
  });

  test.each([
    ["localhost:8787", "http://localhost:8787"],
    ["games.example.org", "https://games.example.org"],
    [" https://games.example.org/battleship/ ", "https://games.example.org"],
  ])("server %s", (text, origin) => expect(readOrigin(text, "en")).toBe(origin));

  test("a link keeps nothing of the sentence around it", () => {
    const link = readLink("Play me: <https://a.example/battleship/?match=ab#invite=cd>.", "en");
    expect(link).toMatchObject({ id: "ab", invite: "cd" });
  });
});

describe("fuzz", () => {
  const settings = { seed: 20_260_426, numRuns: 2000 };
  const token = fc.oneof(
    fc.constantFrom(...[...ALL, ...SETTINGS].flatMap(spellings)),
    fc.constantFrom("a1", "J10", "v", "carrier", "[", "__proto__", "constructor", "http://", "8-14", "1,5"),
    fc.integer({ min: -2, max: 30 }).map(String),
    fc.string({ unit: "binary", maxLength: 6 }),
  );
  const line = fc
    .tuple(fc.array(token, { maxLength: 6 }), fc.constantFrom(" ", "", ",", ":", "\t"))
    .map(([tokens, gap]) => tokens.join(gap));
  const readers = [
    parse,
    readWeapon,
    readCasts,
    readLink,
    readOrigin,
    (text, lang) => expect(readShip(text, RULES, [], lang).cells.every(parseCell)).toBe(true),
    ...SETTINGS.map(
      (setting) => (text, lang) => optionsSchema.parse(withSetting(DEFAULT_OPTIONS, setting, text, lang)),
    ),
  ];
  const readOrRefuse = (text, lang) => {
    for (const read of readers) {
      try {
        read(text, lang);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message.length).toBeLessThanOrEqual(300);
      }
    }
  };

  test("any line is understood or briefly refused", () => {
    fc.assert(fc.property(line, fc.constantFrom(...LANGS), readOrRefuse), settings);
  });

  test("so is a line of the greatest length", () => {
    const long = fc
      .tuple(token, fc.constantFrom("", " ", ","))
      .map((parts) => "".padEnd(MAX_LINE_LENGTH, parts.join("")));
    fc.assert(fc.property(long, fc.constant("en"), readOrRefuse), { ...settings, numRuns: 100 });
  });

  test("a cell is a shot however it is typed", () => {
    const typed = fc.record({
      verb: fc.constantFrom("", "fire ", "LANZAR  ", " llançar\t"),
      column: fc.integer({ min: 0, max: 25 }),
      row: fc.integer({ min: 0, max: 25 }),
      gap: fc.constantFrom("", " ", ",", ", ", "-"),
      upper: fc.boolean(),
      flipped: fc.boolean(),
    });
    const isShot = ({ verb, column, row, gap, upper, flipped }) => {
      const parts = [String.fromCharCode((upper ? 65 : 97) + column), row + 1];
      const { command, rest } = parse(verb + (flipped ? parts.reverse() : parts).join(gap));
      expect([command.names.en[0], parseCell(rest)]).toEqual(["fire", { column, row }]);
    };
    fc.assert(fc.property(typed, isShot), settings);
  });
});
