import { expect, test } from "vitest";
import { sitDown } from "../../bench/server/players.ts";
import { Api } from "../../client/api.ts";
import { withRuntime } from "../support/runtime.ts";

const BURST = 400;
const SPECTATORS = 10;

test("another match gets its moves in during a burst, which loses none of its own", () =>
  withRuntime({}, async ({ origin }) => {
    const seat = async () => {
      const { match, token } = (await new Api(origin, "en").create("enchant")).value;
      return sitDown(origin, { id: match.id, token });
    };
    const [burster, bystander] = [await seat(), await seat()];
    for (let count = 0; count < SPECTATORS; count++) await sitDown(origin, { id: burster.first.match.id });
    const cast = ({ send }) => send({ type: "move", move: { type: "enchant" } });
    const timeOfNext = async ({ nextUpdate }) => (await nextUpdate()).events[0].at;

    for (let count = 0; count < BURST; count++) cast(burster);
    const times = [await timeOfNext(burster)];
    cast(bystander);
    const bystanderAt = await timeOfNext(bystander);
    while (times.length < BURST) times.push(await timeOfNext(burster));
    // By the server's own order of events, so that a slow machine makes no difference.
    expect(times.filter((at) => at > bystanderAt).length).toBeGreaterThan(0);
  }));
