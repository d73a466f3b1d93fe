import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { secretId } from "../../worker/pass/secrets.ts";
import { dump, injectFault, ME, newPlayer, newRoom } from "./people.ts";
import { call, ORIGIN, SECOND } from "./support.ts";

const WRONG = { status: 401, code: "wrong_secret" };

function keeper({ token }, scope, path, openPath) {
  return {
    token,
    path,
    stubOf: (secret) => env.PASSES.getByName(secretId(scope, secret)),
    pass: (key) => call(`${path}/passes`, { token, body: { key } }),
    renew: async (key) => (await call(`${path}/recovery-code`, { token, body: { key } })).recoveryCode,
    open: (secret, key) => call(openPath, { body: { secret, key } }),
  };
}

const KEEPERS = {
  "a player": async () => keeper(await newPlayer("Ada"), "player", ME, "/api/players/open"),
  "a host": async () => {
    const room = await newRoom();
    return keeper(room, room.code, room.path, `${room.path}/open`);
  },
};

describe.each(Object.entries(KEEPERS))("%s", (_, make) => {
  test("has a link that works once, and again only for a lost answer", async () => {
    const { token, pass, open } = await make();
    const [first, again] = [await pass("made"), await pass("made")];
    expect([first.status, again.json]).toEqual([201, first.json]);
    const keys = ["a", "b", "c"];
    const raced = await Promise.all(keys.map((key) => open(`<${ORIGIN}/#pass=${first.pass}>.`, key)));
    expect(raced.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    expect((await open(first.pass, keys[raced.findIndex(({ status }) => status === 200)])).token).toBe(token);
    await pass("made");
    expect(await open(first.pass)).toMatchObject(WRONG);
  });

  test("has ten minutes to use it, and then it leaves nothing", async () => {
    const { pass, open, stubOf } = await make();
    const [early, late] = [await pass(), await pass()];
    onTestFinished(() => vi.useRealTimers());
    expect(Date.parse(late.expiresAt) - Date.now()).toBeLessThanOrEqual(600 * SECOND);
    vi.setSystemTime(Date.parse(early.expiresAt) - 5 * SECOND);
    expect((await open(early.pass)).status).toBe(200);
    vi.setSystemTime(Date.parse(late.expiresAt));
    expect(await open(late.pass)).toMatchObject(WRONG);
    await runDurableObjectAlarm(stubOf(late.pass));
    expect(await dump(stubOf(late.pass))).toBe("");
  });

  test("has a recovery code that works as it is typed, until it is renewed", async () => {
    const { token, renew, open, stubOf } = await make();
    const code = await renew("key");
    expect([code, await renew("key")]).toEqual([expect.stringMatching(/^(\w{4}-){4}\w{4}$/), code]);
    for (const typed of [
      code,
      ` ${code.toLowerCase().replaceAll("-", " ")}\n`,
      `“${code.replaceAll("-", "–")}”`,
    ])
      expect((await open(typed)).token).toBe(token);
    expect(await dump(stubOf(code))).not.toContain(token);

    injectFault(env.PASSES, "discard", "full");
    const next = await renew();
    expect([await open(code), await open(next)]).toMatchObject([WRONG, { token }]);
  });

  test("can use a link of release 1.1.0 until there is a recovery code", async () => {
    const { token, path, pass, renew, open } = await make();
    const saved = `${ORIGIN}/player/#token=${token}`;
    await open((await pass()).pass);
    expect([await open(saved), await open(saved)]).toMatchObject([{ token }, { token }]);
    await renew();
    expect(await open(saved)).toMatchObject(WRONG);
    expect((await call(`${path}/passes`, { token, method: "POST" })).status).toBe(201);
  });

  test("is the only one who can make either", async () => {
    const { path, pass, open } = await make();
    for (const token of [undefined, (await pass()).pass])
      for (const route of ["passes", "recovery-code"])
        expect((await call(`${path}/${route}`, { token, method: "POST" })).status).toBe(401);
    for (const secret of ["", "ñ", "#pass="]) expect(await open(secret)).toMatchObject(WRONG);
  });

  test("is not told that a good link is bad because the server is full", async () => {
    const { pass, open } = await make();
    const issued = await pass();
    injectFault(env.PASSES, "redeem", "full");
    expect((await open(issued.pass)).code).toBe("server_full");
  });
});

test("a secret opens only what it was made for, and nothing once that is erased", async () => {
  const [player, host] = await Promise.all(Object.values(KEEPERS).map((make) => make()));
  const { pass } = await player.pass();
  expect(await host.open(pass)).toMatchObject(WRONG);
  expect((await player.open(pass)).json).toEqual({ player: { name: "Ada" }, token: player.token });

  const [own, hosts] = [await player.renew(), await host.renew()];
  expect((await call(ME, { token: player.token })).hasRecoveryCode).toBe(true);
  for (const { path, token } of [player, host]) await call(path, { token, method: "DELETE" });
  expect([await player.open(own), await host.open(hosts)]).toMatchObject([WRONG, { code: "no_such_room" }]);
});
