import { expect, test } from "vitest";
import { sitDown } from "../../bench/server/players.ts";
import { Api } from "../../client/api.ts";
import { withRuntime } from "../support/runtime.ts";

const BURST = 400;
const SPECTATORS = 10;

test("another match gets its moves in during a burst, which loses none of its own", () =>
  withRuntime({ entry: "tests/server/held-worker.ts" }, async ({ origin }) => {
    const seat = async () => {
      const { match, token } = (await new Api(origin, "en").create("enchant")).value;
      return sitDown(origin, { id: match.id, token });
    };
    const [burster, bystander] = [await seat(), await seat()];
    for (let count = 0; count < SPECTATORS; count++) await sitDown(origin, { id: burster.first.match.id });
    const cast = ({ send }) => send({ type: "move", move: { type: "enchant" } });
    const hold = (method) => fetch(`${origin}/held`, { method });
    const seqOfNext = async ({ nextUpdate }) => (await nextUpdate()).events[0].seq;

    // The burst's first pause lasts until the other match has moved, however slow the machine is.
    await hold("PUT");
    for (let count = 0; count < BURST; count++) cast(burster);
    const seqs = [await seqOfNext(burster)];
    cast(bystander);
    await bystander.nextUpdate();
    const meanwhile = await (await fetch(`${origin}/api/matches/${burster.first.match.id}`)).json();
    await hold("DELETE");

    while (seqs.length < BURST) seqs.push(await seqOfNext(burster));
    expect(meanwhile.match.seq).toBeLessThan(seqs.at(-1));
    expect(seqs).toEqual([...new Set(seqs)].sort((a, b) => a - b));
  }));
