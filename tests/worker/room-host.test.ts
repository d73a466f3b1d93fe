import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { verifyRecord } from "../../games/verify.ts";
import { dump, elapse, injectFault, newPlayer, newRoom, ringNext } from "./people.ts";
import { call, eventually, openSocketAt, pass, SECOND, SMALL, seatAt, useStoppedClock } from "./support.ts";

useStoppedClock();

/** A room in its first round, the players of its first match by seat, and the rest of the host's routes. */
async function started(names, body) {
  const room = await newRoom(body);
  await room.add(...names);
  const [match] = (await room.act("start")).room.matches;
  const send = (method, path, body, token = room.token) =>
    call(`${room.path}/${path}`, { method, body, token });
  return { room, match, send, seats: match.members.map((id) => room.players.get(id)) };
}

const memberIn = ({ members }, { id }) => members.find((member) => member.id === id);
const namesAt = async ({ id }) => (await seatAt(id).read()).match.players.map((player) => player.name);

describe("a match that was not played", () => {
  test("scores nothing for either if it is stopped before a shot", async () => {
    const { room } = await started(["A", "B"]);
    expect((await room.act("close-round")).room).toMatchObject({
      matches: [{ winner: null, unplayed: true }],
      members: Array(2).fill({ points: 0, draws: 0 }),
    });
  });

  test.each([
    [false, true],
    [true, undefined],
  ])("is a forfeit by someone who never fired (fired: %s)", async (fired, unplayed) => {
    const { room, match, seats } = await started(["A", "B"], {
      options: { ...SMALL, size: 9, turnSeconds: 20 },
    });
    const [absent, present] = seats.map((player) => player.at(match.id));
    if (fired) await absent.fire("A1");
    for (const cell of ["A1", "C3", "E5", "G7", "I9", "A9"]) {
      if ((await present.read()).match.turn === 0) await elapse(20 * SECOND, [match], present.read);
      if ((await present.read()).match.turn === 1) await present.fire(cell);
    }
    await eventually(async () => (await room.read()).status).toBe("ended");
    const [ended] = (await room.read()).matches;
    expect([ended.winner, ended.unplayed]).toEqual([seats[1].id, unplayed]);
  });
});

test("a latecomer who makes the number odd gets a match, and the spreadsheet's points add up", async () => {
  const { room } = await started(["A", "B", "C", "D"], { rounds: 2 });
  const [late] = await room.add("Late");
  for (const match of await room.round(1)) await room.lose(match);
  const second = await room.round(2);
  expect(second.flatMap(({ members }) => members)).toContain(late.id);
  for (const match of second) await room.lose(match);
  await room.remove(late.id, late.token);

  const [headings, ...rows] = (await call(`${room.path}/standings.csv`)).text.trim().split("\r\n");
  expect(headings).toBe("Rank,Name,Points,Wins,Draws,Losses,Buchholz,Bot,Byes,Status,Host's decisions");
  const cells = rows.map((row) => row.split(","));
  for (const [, name, points, wins, draws, , , , byes, status] of cells)
    expect([+wins + draws / 2 + +byes, status]).toEqual([+points, name === "Late" ? "left" : "present"]);
  expect(cells.filter((row) => row[8] === "1")).toHaveLength(1);
});

test("closing a round by its number never closes the next", async () => {
  const { send } = await started(["A", "B"], { rounds: 2 });
  const close = (round) => send("POST", "close-round", { round });
  expect(await close(2)).toMatchObject({ status: 409, code: "round_not_started" });
  for (const _press of [1, 2]) expect((await close(1)).room).toMatchObject({ round: 2, playingCount: 1 });
  for (const _press of [1, 2]) expect((await close(2)).room.status).toBe("ended");
  expect((await close()).code).toBe("room_ended");
});

test("the host overrules a result, and the match and its record stay as they were", async () => {
  const { room, match, send, seats } = await started(["A", "B", "C"], { rounds: 1 });
  const overrule = (winner, id = match.id, token) => send("PUT", `matches/${id}/result`, { winner }, token);
  expect(await overrule(null)).toMatchObject({ status: 409, code: "match_not_ended" });
  await room.lose(match);
  const record = (await seatAt(match.id).get("record")).text;
  expect(await overrule(seats[1].id, match.id, seats[1].token)).toMatchObject({ status: 401 });
  expect(await overrule(null, "nothing")).toMatchObject({ status: 404, code: "no_such_match" });
  for (const wrong of [(await room.read()).byes[0].member, undefined])
    expect(await overrule(wrong)).toMatchObject({ status: 400, code: "invalid" });

  for (const [winner, points] of [
    [seats[1].id, [0, 1]],
    [null, [0.5, 0.5]],
  ]) {
    const { room: shown } = await overrule(winner);
    expect(shown.matches[0]).toMatchObject({ winner, overruled: true });
    expect(seats.map((player) => memberIn(shown, player).points)).toEqual(points);
  }
  expect((await seatAt(match.id).get("record")).text).toBe(record);
  expect((await call(`${room.path}/standings.csv`)).text.match(/,present,1\r/g)).toHaveLength(2);
});

describe("a member who is removed", () => {
  test("in mid-match loses it at once, however far ahead", async () => {
    const { room, match, seats } = await started(["A", "B", "C", "D"]);
    const [leader, other] = seats.map((player) => player.at(match.id));
    await leader.fire((await other.read()).match.view.boards[1].ships[0].cells[0]);
    const { room: shown } = await room.remove(seats[0].id);
    expect(shown.matches).toMatchObject([{ status: "ended", winner: seats[1].id }, { status: "playing" }]);
    expect((await leader.fire("A1")).code).toBe("match_ended");
    expect(verifyRecord((await other.get("record")).text).value.result.winner).toBe(1);
  });

  test("can be brought back by the host, with their name and points", async () => {
    const { room, match, send, seats } = await started(["Ada", "Bo", "Cy", "Di"]);
    const [winner, loser] = seats;
    await room.lose(match);
    expect((await room.remove(winner.id)).text).not.toContain(`"${winner.name}"`);
    await room.remove(winner.id);
    expect((await send("GET", "removed")).members).toEqual([{ id: winner.id, name: winner.name }]);
    expect((await send("GET", "removed", undefined, loser.token)).status).toBe(401);

    const restore = () => send("POST", `members/${winner.id}/restore`);
    const [namesake] = await room.add(winner.name);
    expect((await restore()).code).toBe("name_taken");
    await room.remove(namesake.id, namesake.token);
    for (const _press of [1, 2])
      expect(memberIn((await restore()).room, winner)).toMatchObject({
        name: winner.name,
        points: 1,
        status: "present",
      });
    expect(await namesAt(match)).toEqual([winner.name, loser.name]);
    await eventually(() => loser.matches()).toMatchObject([{ opponent: { name: winner.name } }]);
  });

  test("and then deletes their player leaves no name to bring back", async () => {
    const { room, send, seats } = await started(["Adalberta", "Bonifaci"]);
    await room.remove(seats[0].id);
    await seats[0].erase();
    expect(await dump(room.stub())).not.toContain(seats[0].name);
    for (const action of ["restore", "rejoin-code"])
      expect((await send("POST", `members/${seats[0].id}/${action}`)).code).toBe("no_such_member");
  });
});

describe("a rejoin code", () => {
  async function withCode(body) {
    const table = await started(["Ada", "Bo"], { rounds: 3, ...body });
    const issue = async () =>
      (await table.send("POST", `members/${table.seats[0].id}/rejoin-code`)).rejoinCode;
    const use = ({ token }, rejoinCode) => table.send("POST", "rejoin", { rejoinCode }, token);
    return { ...table, issue, use };
  }

  test("gives another device the member's points and their match in play, once", async () => {
    const { room, match, seats, issue, use } = await withCode();
    const [lost] = seats;
    await room.lose(match);
    const [next] = await room.round(2);
    const seat = next.members.indexOf(lost.id);
    const oldSocket = await openSocketAt(`/api/matches/${next.id}/live`);
    oldSocket.send({ type: "hello", token: lost.token });
    await oldSocket.next("update");

    const [phone] = await room.add("Second try");
    const typed = (await issue()).toLowerCase().replace(/.../, "$& ");
    for (const _send of [1, 2])
      expect((await use(phone, typed)).room).toMatchObject({
        you: lost.id,
        members: [{ name: lost.name, points: 1 }, {}],
      });
    expect((await phone.at(next.id).read()).match.seat).toBe(seat);
    expect((await oldSocket.next("problem")).problem.code).toBe("seat_taken");
    expect((await lost.at(next.id).resign()).status).toBe(401);
    expect((await use(lost, typed)).code).toBe("wrong_rejoin_code");

    await lost.rename("Someone new");
    expect((await room.join(lost)).room.you).not.toBe(lost.id);
    await room.remove(lost.id);
    expect([(await namesAt(match))[0], (await namesAt(next))[seat]]).toEqual([null, null]);
  });

  test("takes the match out of the former player's list, and leaves no name behind an erased room", async () => {
    const { room, match, seats, issue, use } = await withCode();
    const [lost, opponent] = seats;
    const phone = await newPlayer("Spare");
    const listed = async (player) => (await player.matches()).map(({ id }) => id);
    for (const [from, to] of [
      [lost, phone],
      [phone, lost],
      [lost, phone],
    ]) {
      await use(to, await issue());
      await eventually(() => Promise.all([from, to].map(listed))).toEqual([[], [match.id]]);
    }
    await call(room.path, { token: room.token, method: "DELETE" });
    await eventually(() => dump(opponent.stub())).not.toContain(lost.name);
    for (const player of [lost, phone])
      await eventually(() => dump(player.stub())).not.toContain(opponent.name);
  });

  test("can be tried only so often, also by someone who has the room's code", async () => {
    const { room } = await withCode();
    const { token } = await newPlayer();
    let left = 2;
    const variables = { WRONG_CODES: { limit: async () => ({ success: left-- > 0 }) } };
    const from = { token, variables, headers: { "cf-connecting-ip": "192.0.2.7" } };
    await call(room.path, from);
    for (const code of ["wrong_rejoin_code", "too_many_codes"])
      expect((await call(`${room.path}/rejoin`, { ...from, body: { rejoinCode: "" } })).code).toBe(code);
  });

  test("moves the seat though the match cannot be told at first", async () => {
    const { room, match, issue, use } = await withCode();
    const fault = injectFault(env.MATCHES, "reseat", "before");
    const phone = await newPlayer();
    await use(phone, await issue());
    fault.restore();
    await ringNext(room.stub());
    expect((await phone.at(match.id).read()).match.seat).toBe(0);
  });

  test("is no good when replaced or late, nor to someone who has played or been removed", async () => {
    const { room, seats, issue, use } = await withCode();
    const [replaced, current] = [await issue(), await issue()];
    const [phone, rude] = await room.add("Phone", "Rude");
    await room.remove(rude.id);
    for (const wrong of [replaced, "", "not a rejoin code"])
      expect((await use(phone, wrong)).code).toBe("wrong_rejoin_code");
    expect((await use(seats[1], current)).code).toBe("already_a_member");
    expect((await use(rude, current)).code).toBe("removed_from_room");
    pass(600 * SECOND);
    expect(await use(phone, current)).toMatchObject({ status: 403, code: "wrong_rejoin_code" });
  });
});

test("joining again corrects a name, unless it looks empty or like another, or the results are final", async () => {
  const { room, match, seats } = await started(["Ana Mas", "Bo"], { rounds: 1 });
  const bo = seats.find(({ name }) => name === "Bo");
  const joinAs = async (name) => {
    await bo.rename(name);
    const answer = await room.join(bo);
    return answer.room ? memberIn(answer.room, bo).name : answer.code;
  };
  expect(await joinAs("\u0410na Mas")).toBe("name_taken");
  expect(await joinAs("\u2800")).toBe("name_required");
  expect(await joinAs(null)).toBe("Bo");
  expect(await joinAs("Borja")).toBe("Borja");
  expect(await namesAt(match)).toContain("Borja");
  await room.lose(match);
  expect(await joinAs("Too late")).toBe("Borja");
});
