import { MARKS } from "./marks.ts";

/** Whether there has been a shot or a timeout, after which a match cannot be cancelled. Takes a state or a view. */
export function isUnderWay({
  boards,
  missedTurns,
}: {
  boards: { marks: string[] }[];
  missedTurns: number[];
}): boolean {
  const firedAt = (line: string): boolean => line !== MARKS.none.repeat(line.length);
  return missedTurns.some((missed) => missed > 0) || boards.some(({ marks }) => marks.some(firedAt));
}
