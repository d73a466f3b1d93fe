import type { Bye, Member, RoomMatch } from "../protocol/room.ts";

export type Standing = Pick<Member, "id" | "rank" | "points" | "wins" | "draws" | "losses" | "buchholz">;

export interface Results {
  matches: RoomMatch[];
  /** Those that score a point. */
  byes: Bye[];
}

function pointsIn({ winner }: RoomMatch, id: string): number {
  return winner === null ? 0.5 : Number(winner === id);
}

/** By points, then the opponents' points, then the results among those still level. The order given comes last. */
export function rank(ids: string[], { matches, byes }: Results): Standing[] {
  const lines = new Map(
    ids.map((id) => [id, { id, points: 0, wins: 0, draws: 0, losses: 0, buchholz: 0, direct: 0 }]),
  );
  type Line = NonNullable<ReturnType<typeof lines.get>>;
  const meetings = matches
    .filter(({ status }) => status === "ended")
    .flatMap((match) => {
      const [a, b] = match.members.map((id) => lines.get(id)) as [Line, Line];
      return [
        { own: a, other: b, points: pointsIn(match, a.id) },
        { own: b, other: a, points: pointsIn(match, b.id) },
      ];
    });
  const byScore = (a: Line, b: Line): number => b.points - a.points || b.buchholz - a.buchholz;
  const byAll = (a: Line, b: Line): number => byScore(a, b) || b.direct - a.direct;

  for (const { member } of byes) (lines.get(member) as Line).points++;
  for (const { own, points } of meetings) {
    own.points += points;
    if (points === 0.5) own.draws++;
    else own[points ? "wins" : "losses"]++;
  }
  for (const { own, other } of meetings) own.buchholz += other.points;
  for (const { own, other, points } of meetings) if (byScore(own, other) === 0) own.direct += points;

  let place = 0;
  return [...lines.values()].sort(byAll).map((line, index, sorted) => {
    if (index === 0 || byAll(sorted[index - 1] as Line, line) !== 0) place = index + 1;
    const { direct: _, ...shown } = line;
    return { ...shown, rank: place };
  });
}
