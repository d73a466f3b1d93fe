// Points, tie-breaks and ranks, from a room's results.
import type { Bye, Member, RoomMatch } from "../protocol/room.ts";

export type Standing = Pick<
  Member,
  "id" | "rank" | "points" | "wins" | "draws" | "losses" | "byes" | "buchholz"
>;

export interface Results {
  matches: RoomMatch[];
  /** Those that score a point. */
  byes: Bye[];
  /** The rounds so far, where Buchholz has a figure for each. Without it, it is the plain sum of the opponents' points. */
  rounds?: number;
}

interface Line extends Omit<Standing, "rank"> {
  /** Points against those who are level on the rest. */
  direct: number;
  /** The last round in which they had a match or a bye. */
  lastRound: number;
  meetings: Meeting[];
  inPlay: number;
}

/** An ended match, from one side. */
interface Meeting {
  opponent: Line;
  points: number;
  unplayed?: true;
}

/** By points, then Buchholz, then the results among those still level. The order given comes last. */
export function rank(ids: string[], results: Results): Standing[] {
  const lines = tally(ids, results);
  const byScore = (a: Line, b: Line): number => b.points - a.points || b.buchholz - a.buchholz;
  const byAll = (a: Line, b: Line): number => byScore(a, b) || b.direct - a.direct;

  for (const line of lines) line.buchholz = buchholzOf(line, results.rounds);
  for (const line of lines)
    line.direct = sum(line.meetings, ({ opponent, points }) => (byScore(line, opponent) === 0 ? points : 0));

  let place = 0;
  return lines.sort(byAll).map((line, index) => {
    if (index === 0 || byAll(lines[index - 1] as Line, line) !== 0) place = index + 1;
    const { id, points, wins, draws, losses, byes, buchholz } = line;
    return { id, points, wins, draws, losses, byes, buchholz, rank: place };
  });
}

function tally(ids: string[], { matches, byes }: Results): Line[] {
  const zeros = { points: 0, wins: 0, draws: 0, losses: 0, byes: 0, buchholz: 0, direct: 0 };
  const lines = new Map<string, Line>(
    ids.map((id) => [id, { id, ...zeros, lastRound: 0, meetings: [], inPlay: 0 }]),
  );
  const lineIn = (round: number, id: string): Line => {
    const line = lines.get(id) as Line;
    line.lastRound = Math.max(line.lastRound, round);
    return line;
  };
  for (const { round, member } of byes) {
    const line = lineIn(round, member);
    line.byes++;
    line.points++;
  }
  for (const match of matches) {
    const [a, b] = match.members.map((id) => lineIn(match.round, id)) as [Line, Line];
    addMatch(a, b, match);
    addMatch(b, a, match);
  }
  return [...lines.values()];
}

function addMatch(line: Line, opponent: Line, { status, winner, unplayed, overruled }: RoomMatch): void {
  if (status === "playing") {
    line.inPlay++;
    return;
  }
  const isDraw = winner === null && (!unplayed || overruled);
  const points = isDraw ? 0.5 : Number(winner === line.id);
  if (isDraw) line.draws++;
  else if (winner !== null) line[points ? "wins" : "losses"]++;
  line.points += points;
  line.meetings.push({ opponent, points, unplayed });
}

/** With `rounds`, unplayed rounds count as in FIDE's tie-break regulations (C.07, article 16). */
function buchholzOf({ points, meetings, inPlay }: Line, rounds?: number): number {
  if (rounds === undefined) return sum(meetings, ({ opponent }) => opponent.points);
  const addedBy = ({ opponent, unplayed }: Meeting): number => {
    // As if they had drawn every round since they stopped coming.
    const worth = opponent.points + (rounds - opponent.lastRound) / 2;
    return unplayed ? Math.min(points, worth) : worth;
  };
  const withoutOpponent = rounds - meetings.length - inPlay;
  return sum(meetings, addedBy) + withoutOpponent * Math.min(points, rounds / 2);
}

function sum(meetings: Meeting[], figureOf: (meeting: Meeting) => number): number {
  return meetings.reduce((total, meeting) => total + figureOf(meeting), 0);
}
