import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { Api } from "../../client/api.ts";
import { PlayerApi } from "../../client/players.ts";
import { RoomApi } from "../../client/rooms.ts";
import { relay } from "../support/relay.ts";
import { withRuntime } from "../support/runtime.ts";

test("a room's pair who lose the Wi-Fi miss no turn, and play on over the same sockets", () =>
  withRuntime({}, async ({ origin }) => {
    const [api, rooms, line] = [new Api(origin, "en"), new RoomApi(origin, "en"), await relay(origin)];
    const { room, token: hostToken } = (await rooms.create({ options: { turnSeconds: 8 } })).value;
    const { code } = room;
    const tokens = [];
    for (const name of ["Ada", "Bo"]) {
      const { token } = (await new PlayerApi(origin, "en").create({ name })).value;
      await rooms.join({ code, token });
      tokens.push(token);
    }
    const [{ id }] = (await rooms.act({ code, token: hostToken }, "start")).value.room.matches;
    const heard = [];
    const sockets = await Promise.all(
      tokens.map(async (token) => {
        const socket = new WebSocket(`${line.origin.replace("http", "ws")}/api/matches/${id}/live`);
        onTestFinished(() => socket.terminate());
        await once(socket, "open");
        socket.send("ping");
        await once(socket, "message");
        socket.send(JSON.stringify({ type: "hello", token }));
        await once(socket, "message");
        return socket.on(
          "message",
          (data) => `${data}`.includes('"update"') && heard.push(JSON.parse(data).match),
        );
      }),
    );
    line.silence();
    const before = (await api.read({ id })).value.match;

    // Only the room is asked meanwhile, so the match sleeps and its alarm must notice by itself.
    await expect
      .poll(async () => (await rooms.read({ code })).value.room.deserted, { interval: 500 })
      .toBe(true);
    const { seq, turn } = before;
    expect((await api.read({ id })).value.match).toMatchObject({ seq, turn, deadline: null, held: "absent" });

    line.mend();
    sockets[0].send("ping");
    await expect.poll(() => heard.at(-1)?.deadline).toEqual(expect.any(String));
    await expect.poll(async () => (await rooms.read({ code })).value.room.deserted).toBe(false);
  }));
