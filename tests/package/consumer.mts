// An outside program, which is type-checked and run against the installed package: `node consumer.mjs SERVER`.
import { type Battleship, boardRules, createCpu, shotsOn } from "sobremesa/battleship";
import { type Answer, Api, LiveMatch, PlayerApi, RoomApi } from "sobremesa/client";

declare const process: { argv: string[] };
const origin = process.argv[2] as string;

function valueIn<T>(answer: Answer<T>): T {
  if (!answer.ok) throw new Error(answer.problem.detail);
  return answer.value;
}

const api = new Api<Battleship>(origin, "en");
api.player = valueIn(await new PlayerApi(origin, "en").create({ name: "Outsider", bot: true })).token;
let { match, token } = valueIn(await api.create("battleship", { fleet: "classic", level: "easy" }));

const cpu = createCpu({ rules: boardRules(match.options), level: "hard", random: Math.random });
const live = new LiveMatch(api, { id: match.id, token }, { update() {} }, { after: match.seq });
while (match.status === "playing") {
  ({ match } = valueIn(await live.move({ type: "fire", cell: cpu.aim(shotsOn(match.view.boards[1])) })));
}
live.close();

const { room } = valueIn(await new RoomApi(origin, "en").create({ pairing: "round-robin" }));
console.log(match.players[0]?.name, match.result?.reason, room.status);

// The types are real ones, and not `any`.
export function mistakes(): void {
  // @ts-expect-error: no such move.
  live.move({ type: "stand" });
  // @ts-expect-error: no such field.
  room.password;
}
