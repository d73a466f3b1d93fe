import type { Chance } from "../../engine/chance.ts";
import { type BySeat, bySeat, otherSeat, type Seat } from "../../engine/seat.ts";
import { hideAtRandom } from "../../games/battleship/cpu/hide.ts";
import type { BoardRules } from "../../games/battleship/fleet.ts";
import { blankMarks, resolveShot, type Shot, withShot } from "../../games/battleship/marks.ts";
import { nameShips } from "../../games/battleship/opponent.ts";
import { readTarget } from "../../games/battleship/target.ts";
import { repeat } from "./measures.ts";
import { Foul, type Player } from "./play.ts";

/** Who wins a match of Salvo. Seat 0 fires first, and each seat at its own target. */
function winnerOf(
  players: BySeat<Player>,
  targets: BySeat<string[][]>,
  rules: BoardRules,
  random: () => number,
): Seat {
  const sides = bySeat((seat) => ({
    cpu: players[seat]({ rules, random }),
    ships: nameShips(targets[seat], rules),
    marks: blankMarks(rules.size),
    shots: [] as Shot[],
    toSink: targets[seat].length,
  }));
  for (let seat: Seat = 0; ; seat = otherSeat(seat)) {
    const side = sides[seat];
    const count = Math.min(sides[otherSeat(seat)].toSink, rules.size ** 2 - side.shots.length);
    const salvo = side.cpu.salvo([...side.shots], count);
    if (salvo.length !== count) throw new Foul(`salvo gave ${salvo.length} cells, not ${count}`);
    for (const aimed of salvo) {
      const cell = readTarget(String(aimed), side.marks);
      if (!cell.ok) throw new Foul(`salvo gave ${aimed}: ${cell.refusal.detail.en}`);
      const shot = resolveShot(side.ships, cell.value, (part) =>
        side.shots.some(({ cell }) => cell === part),
      );
      side.shots.push(shot);
      side.marks = withShot(side.marks, shot);
      if (shot.ship && --side.toSink === 0) return seat;
    }
  }
}

/** The share that `player` wins of each pair of matches: the same random fleets, with the seats changed. */
export function playSalvoPairs(
  player: Player,
  rival: Player,
  rules: BoardRules,
  pairs: number,
  chance: Chance,
): number[] {
  const placing = chance("fleets").random;
  const { random } = chance("shots");
  return repeat(pairs, () => {
    const targets = bySeat(() => hideAtRandom(rules, placing));
    const wonFirst = winnerOf([player, rival], targets, rules, random) === 0;
    const wonSecond = winnerOf([rival, player], targets, rules, random) === 1;
    return (Number(wonFirst) + Number(wonSecond)) / 2;
  });
}
