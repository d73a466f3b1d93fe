import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import sqlite from "node-sqlite3-wasm";
import { lock } from "proper-lockfile";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Api } from "../../client/api.ts";
import { originAt } from "../../local-server/plan.ts";
import { Snapshot } from "../../local-server/snapshot.ts";
import { DataFolder } from "../../system/data-folder.ts";
import { useCli } from "./harness.ts";
import { eventually } from "./session.ts";

const cli = useCli();

const newFile = () => join(cli.folder(), "backup.zip");
const backUp = (data: string, file: string) => cli.pipe(["backup", file, "--data", data]);
const restore = (data: string, file: string) => cli.pipe(["restore", file, "--data", data]);

function folderWith(files: Record<string, string>) {
  const folder = cli.folder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(join(folder, path, ".."), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

test("a room in play is backed up as it is served, with no erased name, and opens whole once restored", async () => {
  const [data, restored, file] = [cli.folder(), join(cli.folder(), "new"), newFile()];
  let { origin } = await cli.serve(data);
  const ask = async (method: string, path: string, token?: string, body?: object) => {
    const headers = {
      "content-type": "application/json",
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(`${origin}/api/${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return text && JSON.parse(text);
  };
  const { room, token: host } = await ask("POST", "rooms", undefined, {});
  const tokens = [];
  for (const name of ["Ana", "Bru", "Cai", "Dolors"]) {
    tokens.push((await ask("POST", "players", undefined, { name })).token);
    await ask("POST", `rooms/${room.code}/join`, tokens.at(-1));
  }
  await ask("DELETE", "players/me", (await ask("POST", "players", undefined, { name: "Esborrada" })).token);
  await ask("POST", `rooms/${room.code}/start`, host);
  const matches = async () => (await ask("GET", `rooms/${room.code}`, host)).room.matches.map(({ id }) => id);
  const logged = async () => (await fetch(`${origin}/api/log`)).text();
  await eventually(async () => expect((await logged()).match(/ START /g)).toHaveLength(2));
  const ids = await matches();

  expect(await backUp(data, file)).toMatchObject({ status: 0, err: "" });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const entries = unzipSync(readFileSync(file));
  expect(Object.keys(entries).filter((name) => /lock|ports|-shm|tmp/.test(name))).toEqual([]);
  const stored = Buffer.concat(Object.values(entries));
  expect([stored.includes("Dolors"), stored.includes("Esborrada")]).toEqual([true, false]);
  expect(readdirSync(data).filter((name) => name.startsWith("backup"))).toEqual([]);

  expect(await restore(restored, file)).toMatchObject({ status: 0, err: "" });
  ({ origin } = await cli.serve(restored));
  expect([ids.length, await matches()]).toEqual([2, ids]);
  for (const id of ids) {
    expect((await ask("GET", `matches/${id}`)).match.id).toBe(id);
    expect(await logged()).toContain(id);
  }
  expect((await ask("GET", "players/me", tokens[0])).player.name).toBe("Ana");
  expect((await ask("POST", `rooms/${room.code}/pause`, host)).room.paused).toBe(true);
});

describe("a table that never stops writing", () => {
  test("is asked to stand still, for longer until that is enough", async () => {
    const [folder, file] = [new DataFolder(folderWith({ log: "" }), "en"), newFile()];
    const asked = [];
    const server = createServer(({ headers }, answer) => {
      asked.push(headers["sobremesa-stand-still"]);
      answer.end();
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    folder.claimPort(server.address().port, null);
    const write = () => {
      appendFileSync(join(folder.path, "log"), ".");
      if (asked.length < 2) setImmediate(write);
    };
    write();
    expect(await backUp(folder.path, file)).toMatchObject({ status: 0, err: "" });
    expect(asked.slice(0, 2)).toEqual([250, 500].map((ms) => `${ms} ${folder.instance()}`));
    expect(strFromU8(unzipSync(readFileSync(file))["data/log"])).toBe(
      readFileSync(join(folder.path, "log"), "utf8"),
    );
  });

  test("stands still for its own folder's backup alone, and then starts each turn again", async () => {
    const folder = new DataFolder(cli.folder(), "en");
    const { origin } = await cli.serve(folder.path);
    const api = new Api(origin, "en");
    const options = { opponent: "friend", turnSeconds: 600 };
    const { match, token, invite } = (await api.create("battleship", options)).value;
    const started = Date.parse((await api.join(match.id, invite)).value.match.deadline);
    const gainedAfterAsking = async (where: string, instance: string) => {
      await fetch(`${where}/api/server`, { headers: { "sobremesa-stand-still": `300 ${instance}` } });
      return Date.parse((await api.read({ id: match.id, token })).value.match.deadline) - started;
    };
    const runtime = originAt(folder.port());
    expect(await gainedAfterAsking(origin, folder.instance())).toBe(0);
    expect(await gainedAfterAsking(runtime, "another")).toBe(0);
    expect(await gainedAfterAsking(runtime, folder.instance())).toBeGreaterThanOrEqual(300);
  });
});

describe("a snapshot", () => {
  const signal = new AbortController().signal;

  test("is of one moment, though databases change with no change of size, and files come and go", async () => {
    const [source, copy] = [cli.folder(), cli.folder()];
    const open = (folder: string, name: string) => {
      const database = new sqlite.Database(join(folder, name));
      onTestFinished(() => database.close());
      database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF");
      return database;
    };
    const names = ["a.sqlite", "b.sqlite", "c.sqlite"];
    const databases = names.map((name) => open(source, name));
    for (const database of databases)
      database.exec(`PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 5;
        CREATE TABLE steps (step); INSERT INTO steps VALUES (0)`);
    writeFileSync(join(source, "0"), "");
    let step = 0;
    const write = () => {
      renameSync(join(source, `${step}`), join(source, `${++step}`));
      for (const database of databases) database.run("UPDATE steps SET step = ?", step);
      if (step < 40) setImmediate(write);
    };
    setImmediate(write);
    expect(await new Snapshot(source, copy, () => true, signal).settleBefore(new Promise(() => {}))).toBe(
      true,
    );
    expect(readdirSync(copy).filter((name) => !name.includes("sqlite"))).toEqual(["40"]);
    expect(names.map((name) => open(copy, name).get("SELECT step FROM steps").step)).toEqual([40, 40, 40]);
  });

  test("gives up on a folder that is never still", async () => {
    const source = folderWith({ log: "" });
    const growing = () => {
      appendFileSync(join(source, "log"), "line\n");
      return true;
    };
    expect(await new Snapshot(source, cli.folder(), growing, signal).settleBefore(Promise.resolve())).toBe(
      false,
    );
  });
});

describe("refusals", () => {
  let data: string;
  let file: string;

  beforeAll(async () => {
    [data, file] = [folderWith({ "seats/a.json": "token", "sobremesa.log": "línia\n" }), newFile()];
    expect((await backUp(data, file)).status).toBe(0);
  });

  const edited = (edit) => () => {
    const entries = unzipSync(readFileSync(file));
    edit(entries);
    return zipSync(entries);
  };
  const added = (name: string) => edited((entries) => Object.assign(entries, { [name]: strToU8("x") }));
  const later = edited((entries) => {
    entries["manifest.json"] = strToU8(
      strFromU8(entries["manifest.json"]).replace('"format":1', '"format":2'),
    );
  });

  test("format 1 is restored as the manual describes it", async () => {
    const [source, folder] = [newFile(), folderWith({ ".DS_Store": "" })];
    const sha256 = createHash("sha256").update(["data/seats/a.json", 5, "token"].join("\0")).digest("hex");
    const manifest = JSON.stringify({ format: 1, madeAt: "2026-06-01T10:00:00.000Z", sha256 });
    writeFileSync(
      source,
      zipSync({ "data/seats/a.json": strToU8("token"), "manifest.json": strToU8(manifest) }),
    );
    expect((await restore(folder, source)).status).toBe(0);
    expect(readFileSync(join(folder, "seats/a.json"), "utf8")).toBe("token");
    expect(statSync(join(folder, "seats/a.json")).mode & 0o777).toBe(0o600);
  });

  test.each([
    ["is cut short", () => readFileSync(file).subarray(0, -30), "damaged"],
    ["is empty", () => "", "damaged"],
    ["lacks a file", edited((entries) => delete entries["data/seats/a.json"]), "damaged"],
    ["lacks its manifest", edited((entries) => delete entries["manifest.json"]), "damaged"],
    ["has a changed file", added("data/sobremesa.log"), "damaged"],
    ["has a stray file", added("notes.txt"), "damaged"],
    ["leads out of the folder", added("data/../../escaped"), "damaged"],
    ["leads out of it on Windows", added("data/..\\..\\escaped"), "damaged"],
    ["is of a later format", later, "later version"],
  ])("a backup that %s restores nothing", async (_, bytes, message) => {
    const [bad, parent] = [newFile(), cli.folder()];
    writeFileSync(bad, bytes());
    expect(await restore(join(parent, "new"), bad)).toMatchObject({
      status: 1,
      err: expect.stringContaining(message),
    });
    expect(readdirSync(parent, { recursive: true })).toEqual(["new"]);
  });

  test("two backups of a folder do not run at once, and one that was killed is cleared away", async () => {
    const [folder, target] = [folderWith({ "sobremesa.log": "", "backup.tmp/stale": "" }), newFile()];
    const unlock = await lock(join(folder, "backup.tmp"));
    expect((await backUp(folder, target)).err).toContain("under way");
    await unlock();
    await backUp(folder, target);
    expect(Object.keys(unzipSync(readFileSync(target)))).toEqual(["data/sobremesa.log", "manifest.json"]);
    expect(readdirSync(folder)).toEqual(["sobremesa.log"]);
  });

  test("a restore that was killed halfway opens no table, and can be run again", async () => {
    const folder = folderWith({
      "seats/old.json": "",
      "restore.tmp/data/sobremesa.log": "",
      "restore.tmp/moving.json": '["seats", "sobremesa.log"]',
    });
    for (const command of [["log"], ["serve", "--port", "0"], ["backup", newFile()]])
      expect((await cli.pipe([...command, "--data", folder])).err).toContain("run sobremesa restore again");
    expect((await restore(folder, file)).status).toBe(0);
    expect(readdirSync(folder, { recursive: true }).sort()).toEqual([
      "seats",
      "seats/a.json",
      "sobremesa.log",
    ]);
  });

  test("clearing a killed restore away removes nothing that it did not put there", async () => {
    const folder = folderWith({
      "sobremesa.log": "mine",
      "restore.tmp/data/sobremesa.log": "",
      "restore.tmp/moving.json": '["sobremesa.log"]',
    });
    expect((await restore(folder, file)).err).toContain("is not empty");
    expect(readdirSync(folder)).toEqual(["sobremesa.log"]);
  });

  test("nothing is overwritten", async () => {
    const folder = folderWith({ "sobremesa.log": "mine" });
    expect((await restore(folder, file)).err).toContain("is not empty");
    expect((await backUp(data, join(folder, "sobremesa.log"))).err).toContain("already exists");
    expect([readdirSync(folder), readFileSync(join(folder, "sobremesa.log"), "utf8")]).toEqual([
      ["sobremesa.log"],
      "mine",
    ]);
  });

  test("a backup that cannot be made says why, and leaves no file", async () => {
    const target = newFile();
    const damaged = folderWith({ "server/do/sobremesa-RoomObject/0.sqlite": "not a database".repeat(99) });
    expect((await backUp(damaged, target)).err).toContain(join(damaged, "server/do"));
    expect((await backUp(cli.folder(), target)).err).toContain("There is nothing in");
    expect((await backUp(data, join(target, "a.zip"))).err).toMatch(/No backup was made.*ENOENT.*a\.zip'/);
    expect((await cli.pipe(["backup", target, "--server", "http://127.0.0.1:1"])).err).toContain(
      "without --server",
    );
    expect((await restore(cli.folder(), target)).err).toContain("ENOENT");
    expect(readdirSync(join(target, ".."))).toEqual([]);
  });
});
