import { expect, test } from "vitest";
import { Api } from "../../client/api.ts";
import { RoomApi } from "../../client/rooms.ts";
import { relay, SOCKETS } from "../support/relay.ts";
import { useCli } from "./harness.ts";

const cli = useCli({ shared: true });

const SCREEN = { columns: 80, rows: 24 };
const at = (origin: string, data = cli.folder()) => ["--server", origin, "--data", data];

test("where sockets hang, a quick match is found and played over HTTP, also after a silence", async () => {
  const line = await relay(cli.origin);
  line.hold(SOCKETS);
  const session = cli.open(at(line.origin), SCREEN);
  await session.type("quick", "Waiting for a stranger");
  const api = new Api(cli.origin, "en");
  const { match, token } = (await api.quickMatch()).value;
  await session.see("Your turn");
  await session.type("a1", "You: missile at A1");

  line.silence();
  expect((await api.move({ id: match.id, token }, { move: { type: "fire", cell: "B2" } })).ok).toBe(true);
  line.mend();
  await session.see("missile at B2");
  await api.move({ id: match.id, token }, { move: { type: "resign" } });
  await session.see("You win");
  await session.end();
});

test("where sockets are refused, members of a room are taken to their board, and play", async () => {
  const line = await relay(cli.origin);
  line.refuse(SOCKETS);
  const rooms = new RoomApi(cli.origin, "en");
  const { room, token } = (await rooms.create({ options: { turnSeconds: 600, placement: "random" } })).value;
  const { code } = room;
  const act = (action) => rooms.act({ code, token }, action);
  const members = ["Ana", "Bru"].map((name) =>
    cli.open([...at(line.origin), "room", "join", code, "--name", name], SCREEN),
  );
  await Promise.all(members.map((member) => member.see("Waiting for the host")));
  await act("start");
  const turns = await Promise.all(members.map((member) => member.see(/Your turn|Turn of/)));
  const [first, second] = turns[0][0] === "Your turn" ? members : members.toReversed();
  await act("pause");
  await first.see("The clock is stopped: the room is paused.");
  await act("resume");
  await first.see("The clock is running.");
  await first.type("c3", "You: missile at C3");
  await second.see("missile at C3");
});

test("a rematch of a cancelled first match is an offer, which quitting withdraws", async () => {
  const inviter = cli.open(at(cli.origin), SCREEN);
  const [link] = await inviter.type("invite", /http\S+#invite=\w+/);
  const guest = cli.open(["join", link]);
  await inviter.see("Your turn");
  await inviter.type("cancel", "cancelled");
  await inviter.type("rematch", "Waiting for the other player");
  await guest.see("asks for a rematch");
  expect((await inviter.end()).out).toContain("Your offer of a match is withdrawn.");
  await guest.see("no longer on offer");
});

test("a server that is out of reach is not said to have no unfinished match", async () => {
  const line = await relay(cli.origin);
  const session = cli.open(at(line.origin), SCREEN);
  await session.type("name Ana", "Ana");
  await session.type("matches", "There is no unfinished match");
  line.cut();
  await session.type("matches", "No Sobremesa server answers");
});

test("a game that could not be finished on leaving says so, and offers no review", async () => {
  const line = await relay(cli.origin);
  line.refuse(/\/live|\/moves/);
  const { err } = await cli.pipe([...at(line.origin), "enchant"]);
  expect(err).toContain("The match could not be finished.");
});
