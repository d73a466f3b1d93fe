import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { COMMANDS } from "../../cli/commands/list.ts";
import { Api } from "../../client/api.ts";
import type { MatchRecord } from "../../engine/record.ts";
import { MAX_RECORD_LENGTH } from "../../games/verify.ts";
import { version } from "../../package.json";
import { LANGS } from "../../words/language.ts";
import { MATCHES_A_PAGE } from "../../worker/log/page.ts";
import { relay } from "../support/relay.ts";
import { stranger } from "../support/stranger.ts";
import { useCli } from "./harness.ts";
import { eventually } from "./session.ts";

const cli = useCli({ shared: true });

describe("the command line", () => {
  test("--version and --help", async () => {
    expect(await cli.spawn(["--version"]).end()).toEqual({ status: 0, out: `${version}\n`, err: "" });
    expect((await cli.spawn(["--help"], { LANG: "ca_ES.UTF-8" }).end()).out).toContain("Ordres:");
    expect((await cli.pipe(["help", "battleship", "--lang", "es"])).out).toMatch(
      /--turn-seconds <N> +segundos/,
    );
  });

  test("an empty locale variable hides no other", async () => {
    const help = await cli.spawn(["--help"], { LC_ALL: "", LC_MESSAGES: "", LANG: "ca_ES.UTF-8" }).end();
    expect(help.out).toContain("Ordres:");
  });

  test.each([
    [
      "battleship",
      "start",
      ["imprimir tablero", "imprimir inventario", "print the fleet inventory", "mostra l'inventari"],
    ],
    ["enchant", "enchant", ["imprimir inventario", "imprimir las armas", "print match"]],
  ])("%s's print takes the name of what it prints", async (game, first, lines) => {
    const play = async (typed) => (await cli.pipe([game, "--seed", "print"], first, ...typed)).out;
    const plain = await play(lines.map(() => "print"));
    expect(await play(lines)).toBe(plain);
    expect(await play(["print boards twice"])).toContain('Type "print" on its own.');
  });

  test.each(LANGS)("every --help in %s fits 80 columns", async (lang) => {
    const named = (commands, ...above) =>
      commands.flatMap(({ syntax, subcommands = [] }) => {
        const path = [...above, syntax.split(" ")[0]];
        return [path, ...named(subcommands, ...path)];
      });
    for (const path of [[], ...named(COMMANDS)]) {
      const { out } = await cli.pipe([...path, "--help", "--lang", lang]);
      expect(out.split("\n").filter((line) => line.length > 80)).toEqual([]);
      expect(out.includes("[options]")).toBe(lang === "en");
    }
  });

  test.each([
    ["enchnt", 2, '"enchnt" is not a command. Did you mean "enchant"?'],
    ["zzzzzzzz", 2, 'See "sobremesa --help".'],
    ["--sise 8 --lang ca", 2, 'Opció desconeguda: "--sise". Volies dir "--size"?'],
    ["verify", 2, 'This argument is missing: "FILE|URL".'],
    ["log extra", 2, 'Too many arguments for "log".'],
    ["help nothing", 2, 'See "sobremesa --help".'],
    ["--lang fr", 2, "--lang takes en, es or ca"],
    ["--size 99", 1, "26"],
    ["--server ftp://example.org", 1, "--server takes an address"],
    ["serve --port http", 1, "--port takes a whole number"],
  ])("%s is one line and status %i", async (line, status, message) => {
    const failed = await cli.pipe(line.split(" "));
    expect(failed).toEqual({ status, out: "", err: expect.stringMatching(/^.*\n$/) });
    expect(failed.err).toContain(message);
  });

  test.each(["battleship", "set-i-mig", "enchant", "log"])(
    "%s with no server is one line",
    async (command) => {
      for (const handler of [
        ({ socket }) => socket.destroy(),
        (_, response) => response.writeHead(404).end("Lost"),
      ]) {
        const origin = await stranger(handler);
        const failed = await cli.pipe([command, "--server", origin], "start");
        expect(failed).toEqual({ status: 1, out: "", err: `No Sobremesa server answers at ${origin}.\n` });
      }
    },
  );

  test("what a server says cannot drive the terminal", async () => {
    const detail = "\u001b[2Jowned\u0007";
    const origin = await stranger((_, response) =>
      response
        .writeHead(400, { "content-type": "application/problem+json" })
        .end(JSON.stringify({ code: "x", detail })),
    );
    expect((await cli.pipe(["enchant", "--server", origin])).err).toBe("\uFFFD[2Jowned\uFFFD\n");
  });
});

describe("serve", () => {
  test("listens on loopback, with the site's headers and its page for what is not there", async () => {
    expect(cli.origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const home = await fetch(cli.origin);
    expect([await home.text(), home.headers.get("x-frame-options")]).toEqual(["<h1>Home</h1>", "DENY"]);
    const lost = await fetch(`${cli.origin}/nowhere`);
    expect([lost.status, await lost.text()]).toEqual([404, "<h1>Lost</h1>"]);
  });

  test("runs with the bindings of wrangler.toml", () => {
    expect(JSON.parse(readFileSync(join(cli.dist, "worker/settings.json"), "utf8"))).toMatchObject({
      durableObjects: { MATCHES: { className: "MatchObject", useSQLite: true } },
      kvNamespaces: { LOG: {} },
      ratelimits: { NEW_MATCHES: { simple: { period: 60 } } },
    });
  });

  test("a port in use is one line", async () => {
    const { port } = new URL(cli.origin);
    const { status, err } = await cli.pipe(["serve", "--port", port]);
    expect([status, err]).toEqual([1, expect.stringMatching(/^Cannot serve there .*--port.*\n$/)]);
  });

  test("takes LOG_SECRET and ALLOWED_ORIGINS, and keeps its server from a second that has variables", async () => {
    const data = cli.folder();
    const env = { LOG_SECRET: "open sésame €", ALLOWED_ORIGINS: "https://school.example" };
    const { origin } = await cli.serve(data, env);
    await cli.pipe(["enchant", "--server", origin]);
    expect(await cli.pipe(["log", "--server", origin, "--data", cli.folder()])).toMatchObject({
      status: 0,
      out: "",
      err: expect.stringContaining("Only your own"),
    });
    expect(
      (await cli.open(["log", "--server", origin], { env: { LOG_SECRET: "barley" } }).end()).status,
    ).toBe(1);
    await eventually(async () =>
      expect((await cli.open(["log", "--server", origin], { env }).end()).out).toContain("START Enchant"),
    );
    const from = async (page) => (await fetch(`${origin}/api/server`, { headers: { origin: page } })).ok;
    expect([await from(env.ALLOWED_ORIGINS), await from("https://other.example")]).toEqual([true, false]);

    const second = await cli.open(["serve", "--port", "0", "--data", data], { env }).end();
    expect([second.status, second.err]).toEqual([1, expect.stringContaining("cannot take effect")]);
  });

  test("a player rides out a restart, and the move typed meanwhile is played once", async () => {
    const data = cli.folder();
    const { session, origin } = await cli.serve(data);
    const line = await relay(origin);
    const player = cli.open(["--server", line.origin, "--turn-seconds", "0"]);
    await player.type("start", "Fire with");
    session.signal();
    await session.status;
    line.cut();
    await eventually(() => expect(player.err).toContain("Reconnecting"));
    const restarted = await cli.serve(data);
    player.press("b7\n");
    line.mend(restarted.origin);
    await player.see("You: missile at B7");
    const { out, err } = await player.end();
    expect(out.match(/You: missile/g)).toHaveLength(1);
    expect(err).toContain("Connected again.");
  });
});

test("log prints every page", async () => {
  const api = new Api(cli.origin, "en");
  const ids = [];
  while (ids.length <= MATCHES_A_PAGE) ids.push((await api.create("enchant")).value.match.id);
  await eventually(async () => {
    const { status, out } = await cli.pipe(["log", "--lang", "es"]);
    expect(status).toBe(0);
    expect(ids.filter((id) => out.split(`${id} START Hechizo`).length !== 2)).toEqual([]);
  });
});

describe("verify", () => {
  let record: MatchRecord;
  const verifyText = (text: string, ...flags: string[]) => {
    const file = join(cli.folder(), "record.json");
    writeFileSync(file, text);
    return cli.pipe(["verify", file, ...flags]);
  };

  beforeAll(async () => {
    const api = new Api(cli.origin, "en");
    const { match, token } = (await api.create("set-i-mig")).value;
    await api.move({ id: match.id, token }, { move: { type: "stand" } });
    record = (await api.record(match.id)).value;
  });

  test("a file however it was saved, standard input and every kind of address", async () => {
    const text = JSON.stringify(record, null, "\t");
    const clean = await verifyText(text);
    expect(clean).toEqual({
      status: 0,
      out: expect.stringContaining("Verified"),
      err: expect.stringMatching(/^Not compared/),
    });
    expect(await verifyText(text, "--commitment", record.commitment)).toEqual({
      ...clean,
      err: expect.stringContaining("Not compared: the moves"),
    });
    expect(await verifyText(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(clean);
    expect(await cli.pipe(["verify", "-"], text)).toEqual(clean);
    for (const url of [
      `${cli.origin}/set-i-mig/?match=${record.id}`,
      `${cli.origin}/api/matches/${record.id}/record`,
      `${await stranger((_, response) => response.end(text))}/shared/record.json`,
    ]) {
      expect(await cli.pipe(["verify", url])).toEqual(clean);
    }
  });

  test("what does not hold fails and says why", async () => {
    const changed = structuredClone(record);
    changed.events[1].card = (changed.events[1].card % 10) + 1;
    const failures = [
      [await verifyText(JSON.stringify(changed)), "events[1].card"],
      [await verifyText(JSON.stringify(record), "--commitment", "abc"), "commitment"],
      [await verifyText(" ".repeat(MAX_RECORD_LENGTH * 2)), "16"],
      [await cli.pipe(["verify", join(cli.folder(), "missing.json")]), "cannot be read"],
      [
        await cli.pipe(["verify", await stranger((_, response) => response.writeHead(404).end())]),
        "HTTP 404",
      ],
    ];
    for (const [failed, cause] of failures) {
      expect(failed).toEqual({ status: 1, out: "", err: expect.stringContaining(cause) });
    }
  });
});
