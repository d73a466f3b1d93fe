import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { GAMES } from "../../games/registry.ts";
import { app } from "../../worker/api/app.ts";
import * as schemas from "../../worker/api/schemas.ts";
import { call, connect, create, openSocket, SMALL, seatAt } from "./support.ts";

test("the document has every route, and every reference in it resolves", async () => {
  const { openapi, paths, components, text } = await call("/api/openapi.json");
  const served = app.routes
    .filter(({ path }) => !path.includes("*"))
    .map(({ method, path }) => `${method} ${path}`);
  const documented = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ":$1")}`),
  );
  expect(openapi).toBe("3.1.0");
  expect(new Set(documented)).toEqual(new Set(served));
  const references = [...text.matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(([, name]) => name);
  expect(references.filter((name) => !components.schemas[name])).toEqual([]);
  expect(references).toEqual(expect.arrayContaining(["Move", "SetIMigRecord", "EnchantUpdate"]));
});

function componentOf({ schemas }, game, part) {
  const wanted = (game.replaceAll("-", "") + part).toLowerCase();
  return Object.entries(schemas).find(([name]) => name.toLowerCase() === wanted)[1];
}

test("it names every game's refusal codes and result reasons", async () => {
  const { components } = await call("/api/openapi.json");
  const { Problem } = components.schemas;
  for (const [name, { refusals, texts }] of Object.entries(GAMES)) {
    expect(Problem.properties.code.enum).toEqual(
      expect.arrayContaining([...Object.keys(refusals), "no_such_match"]),
    );
    const { reason } = componentOf(components, name, "Update").properties.match.properties.result.properties;
    expect(reason.enum).toEqual([...Object.keys(texts.reasons), "abandoned", "stopped"]);
  }
});

/** By the served document and a validator of its own, as an outside program would check. */
async function fitsDocument(name, value) {
  const { components } = await call("/api/openapi.json");
  const anyOf = Object.keys(components.schemas)
    .filter((component) => component.endsWith(name))
    .map((component) => ({ $ref: `#/components/schemas/${component}` }));
  return new Validator({ anyOf, components }, "2020-12").validate(value).valid;
}

const SCHEMAS = {
  Seated: schemas.seatedSchema,
  Update: schemas.updateSchema,
  Reading: schemas.readingSchema,
  Hint: schemas.hintSchema,
  Record: schemas.recordSchema,
  Review: schemas.reviewSchema,
  ClientMessage: schemas.clientMessageSchema,
  ServerMessage: schemas.serverMessageSchema,
};

/** Parsing drops what a schema does not name, so equality shows that the schema leaves nothing out. */
async function expectDescribed(name, value) {
  expect(await fitsDocument(name, value)).toBe(true);
  expect(SCHEMAS[name].parse(value)).toEqual(value);
}

test("the document tells a good move from a bad one", async () => {
  const fits = (move) => fitsDocument("ClientMessage", { type: "move", move });
  expect([await fits({ type: "fire", cell: "A1" }), await fits({ type: "fire" })]).toEqual([true, false]);
});

/** Options under which a match outlasts four moves, where the defaults do not or are slow. */
const OPTIONS = { battleship: SMALL, "set-i-mig": { hands: 30 }, enchant: { mode: "hard" } };

/** The games that one person can play by hints and then leave. The conformance suite has the rest. */
const HINTED = Object.entries(GAMES).flatMap(([name, { schemas, people }]) => {
  const options = OPTIONS[name] ?? {};
  const lastMove = [{ type: "resign" }, { type: "finish" }].find(
    (move) => schemas.move.safeParse(move).success,
  );
  return lastMove && people(schemas.options.parse(options)) === 1 ? [[name, options, lastMove]] : [];
});

test.each(HINTED)(
  "all that the server says in a match of %s is as its schemas describe",
  async (game, options, lastMove) => {
    const seat = await create(options, { game, seed: "described" });
    const socket = await connect(seat);
    const brief = await openSocket(seat.id);
    const hello = { type: "hello", token: seat.token, brief: true };
    await expectDescribed("ClientMessage", hello);
    brief.send(hello);
    await brief.next("update");
    await expectDescribed("Seated", seat.json);
    for (let turn = 0; turn < 4; turn++) {
      const hint = await seat.get("hint");
      await expectDescribed("Hint", hint.json);
      await expectDescribed("Update", (await seat.move(hint.move)).json);
    }
    await seat.move(lastMove);
    await expectDescribed("Seated", (await seat.rematch()).json);
    await expectDescribed("Reading", (await seatAt(seat.id).read()).json);
    await expectDescribed("Record", (await seat.get("record")).json);
    await expectDescribed("Review", (await seat.get("review")).json);
    socket.send({ type: "move", move: lastMove, key: "k" });
    await socket.next("problem");
    expect(new Set(socket.all.map(({ type }) => type))).toEqual(new Set(["update", "presence", "problem"]));
    await brief.next("patch");
    for (const message of [...socket.all, ...brief.all]) await expectDescribed("ServerMessage", message);
  },
);
