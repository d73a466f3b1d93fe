import { describe, expect, test } from "vitest";
import { rank } from "../../worker/room/standings.ts";

const won = (winner, loser, rest) => ({
  round: 1,
  members: [winner, loser],
  status: "ended",
  winner,
  ...rest,
});

/** Each round is a text: "AB" for A beating B, "AB!" for B's no-show, "AB?" for neither firing, and "A" for a bye. */
function swiss(ids, ...rounds) {
  const entries = rounds.flatMap((text, index) => text.split(" ").map((entry) => [index + 1, ...entry]));
  const byes = entries.filter(([, , b]) => !b).map(([round, member]) => ({ round, member }));
  const matches = entries
    .filter(([, , b]) => b)
    .map(([round, a, b, mark]) =>
      won(a, b, { round, unplayed: mark && true, winner: mark === "?" ? null : a }),
    );
  return rank([...ids], { matches, byes, rounds: rounds.length });
}

const column = (standings, field) => Object.fromEntries(standings.map((line) => [line.id, line[field]]));

describe("standings", () => {
  const order = (ids, ...matches) =>
    rank([...ids], { matches, byes: [] })
      .map(({ id, rank }) => `${rank}${id}`)
      .join(" ");

  test("break a tie by the opponents' points", () => {
    expect(order("abcde", won("a", "d"), won("b", "c"), won("c", "e"))).toBe("1b 2c 3a 4d 4e");
  });

  test("and then by the result between the two", () => {
    const matches = ["ba", "ac", "ad", "cb", "bd", "dc"].map(([a, b]) => won(a, b));
    expect(order("abcd", ...matches)).toBe("1b 2a 3d 4c");
  });

  test("count a draw as half a point, and a match in play as nothing", () => {
    const matches = [won("a", "b", { winner: null }), won("a", "c", { status: "playing", winner: null })];
    expect(rank([..."abc"], { matches, byes: [{ round: 1, member: "c" }] })).toEqual([
      { id: "c", rank: 1, points: 1, wins: 0, draws: 0, losses: 0, byes: 1, buchholz: 0 },
      { id: "a", rank: 2, points: 0.5, wins: 0, draws: 1, losses: 0, byes: 0, buchholz: 0.5 },
      { id: "b", rank: 2, points: 0.5, wins: 0, draws: 1, losses: 0, byes: 0, buchholz: 0.5 },
    ]);
  });
});

describe("Buchholz in a Swiss", () => {
  test("counts a bye as the member's own points, up to half the rounds", () => {
    const standings = swiss("ABCDE", "DA CB E", "AC ED B", "AE BD C");
    expect(column(standings, "points")).toEqual({ A: 2, B: 2, C: 2, D: 1, E: 2 });
    expect(column(standings, "buchholz")).toEqual({ A: 5, B: 4.5, C: 5.5, D: 6, E: 4.5 });
    expect(column(standings, "rank")).toEqual({ C: 1, A: 2, B: 3, E: 3, D: 5 });
  });

  test("adds half a point for each round since an opponent stopped coming", () => {
    // D is gone after the first round, with no points.
    expect(column(swiss("ABCD", "AD BC", "AB C", "AC B"), "buchholz")).toMatchObject({ A: 1 + 2 + 1, D: 3 });
  });

  test("adds nothing for the rounds that an opponent missed before coming back", () => {
    expect(column(swiss("ABCD", "AD BC", "AB C", "AC DB"), "buchholz")).toMatchObject({ A: 3, D: 3 + 1 + 1 });
  });

  test("counts a no-show, on either side, as the member's own points, up to the opponent's", () => {
    // A has 2 points, B and C 1, and D none.
    expect(column(swiss("ABCD", "AB! CD", "AC BD"), "buchholz")).toMatchObject({ A: 1 + 1, B: 1 + 0 });
    expect(column(swiss("ABCD", "AD! BC", "AB CD"), "buchholz")).toMatchObject({ A: 0 + 1, D: 0 + 1 });
  });

  test("gives nothing for a match in which neither fired", () => {
    for (const line of swiss("AB", "AB?")) expect(line).toMatchObject({ points: 0, draws: 0, buchholz: 0 });
  });
});
