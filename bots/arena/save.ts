import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { MatchRecord } from "../../engine/record.ts";

interface Saving {
  save?: string;
  entrants: { name: string }[];
  matches: number;
}

const MAX_SLUG_LENGTH = 30;

/** Writes `1-Bot-java_2-normal_007_lost.json`: the two sides, the match, and how it went for the first. */
export async function saveMatch(
  { save = "", entrants, matches }: Saving,
  sides: number[],
  match: number,
  record: Pick<MatchRecord, "result">,
): Promise<void> {
  const slugs = sides.map((side) => {
    const words = entrants[side]?.name.slice(-MAX_SLUG_LENGTH).match(/[\p{L}\p{N}]+/gu) ?? [];
    return [side + 1, ...words].join("-");
  });
  const number = `${match + 1}`.padStart(`${matches}`.length, "0");
  const path = (won: boolean): string =>
    join(save, `${slugs.join("_")}_${number}_${won ? "won" : "lost"}.json`);
  const won = record.result.winner === 0;
  await writeFile(path(won), JSON.stringify(record));
  // An earlier run may have ended this match the other way.
  await rm(path(!won), { force: true });
}
