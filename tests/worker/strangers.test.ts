import { describe, expect, test } from "vitest";
import { app } from "../../worker/api/app.ts";
import { ME, newPlayer, newRoom } from "./people.ts";
import { call, eventually, linesOf, request, SMALL, wholeLog } from "./support.ts";

const LOGS = ["/api/log", "/api/log.json"];

test("a stranger who walks every route finds no id and no name", async () => {
  const room = await newRoom({ name: "Class of Ms Vidal" });
  const pupils = await room.add("Aitana Roig", "Biel Soler");
  await room.act("start");
  const [pairing] = await room.round(1);
  await room.lose(pairing);
  const fleet = [{ name: "Aitana's boat", count: 1, size: 2 }];
  const invited = await pupils[0].create({ ...SMALL, fleet, opponent: "friend" });
  await eventually(wholeLog).toContain(invited.id);
  const secrets = ["Vidal", "Aitana", "Biel", room.code, pairing.id, invited.id, ...pairing.members];

  const routes = app.routes.filter(({ path }) => !path.includes("*"));
  const found = [];
  for (const { method, path } of routes) {
    const guessed = path.replace(":code", "AAAAAA").replace(/:\w+/g, "0123456789abcdef");
    const body = ["GET", "DELETE"].includes(method) ? undefined : {};
    const { text, headers } = await call(guessed, { method, body, variables: {} });
    const seen = text + JSON.stringify([...headers]);
    found.push(...secrets.filter((secret) => seen.includes(secret)).map((secret) => `${path}: ${secret}`));
  }
  expect(routes.map(({ path }) => path)).toEqual(expect.arrayContaining(LOGS));
  expect(found).toEqual([]);
});

describe.each(LOGS)("%s", (path) => {
  const statusAt = async (host, headers, variables) =>
    (
      await request(
        `http://${host}${path}`,
        { headers: { "cf-connecting-ip": "127.0.0.1", ...headers } },
        variables,
      )
    ).status;

  test.each([
    ["localhost:8787", {}],
    ["127.0.0.1:8787", { origin: "http://127.0.0.1:8787" }],
    ["[::1]:8787", { "cf-connecting-ip": "::1" }],
  ])("is open on the server's own computer, at %s", async (host, headers) => {
    expect(await statusAt(host, headers)).toBe(200);
  });

  test.each([
    ["a visitor who asks for localhost", "localhost", { "cf-connecting-ip": "192.0.2.7" }],
    ["a request with no address", "localhost", { "cf-connecting-ip": "" }],
    ["a tunnel, or a name rebound to loopback", "class.example", {}],
    ["a name that only starts like it", "localhost.example", {}],
    ["a page of another origin that may call the API", "localhost", { origin: "http://localhost:3000" }],
    ...[
      "forwarded",
      "x-forwarded-for",
      "x-forwarded-host",
      "x-real-ip",
      "true-client-ip",
      "via",
      "cf-ray",
    ].map((name) => [`a proxy that sends ${name}`, "localhost", { [name]: "127.0.0.1" }]),
  ])("is closed to %s", async (_, host, headers) => {
    expect(await statusAt(host, headers, { ALLOWED_ORIGINS: "*" })).toBe(401);
  });

  test("takes LOG_SECRET, once it is set, on that computer too", async () => {
    expect(await statusAt("localhost", {}, { LOG_SECRET: "sesame" })).toBe(401);
  });

  test("is everyone's only if PUBLIC_LOG is true", async () => {
    const read = (PUBLIC_LOG) => call(path, { variables: { PUBLIC_LOG } });
    for (const value of ["true", "TRUE\n", true]) expect((await read(value)).status).toBe(200);
    for (const value of [undefined, "", "false", false]) expect((await read(value)).code).toBe("log_closed");
  });
});

test("a player's log has the same lines, for their own matches alone, a page at a time", async () => {
  const [ada, bo] = [await newPlayer("Ada"), await newPlayer("Bo")];
  const others = await bo.create();
  const own = [];
  for (let made = 0; made < 21; made++) own.push((await ada.create()).id);
  await eventually(async () => (await ada.get("log")).headers.has("link")).toBe(true);

  const first = await ada.get("log?lang=ca");
  const second = await call(/<(.+)>/.exec(first.headers.get("link"))[1], { token: ada.token });
  const [log, whole] = [first.text + second.text, await wholeLog("/api/log?lang=ca")];
  expect(log.match(/ START /g)).toHaveLength(21);
  for (const id of own) expect(linesOf(log, id)).toEqual(linesOf(whole, id));
  expect((await bo.get("log.json")).matches).toMatchObject([{ id: others.id, status: "playing" }]);
  expect((await call(`${ME}/log`)).code).toBe("token_required");
});
