import * as z from "zod";
import type { Game } from "../../engine/game.ts";
import { noticeHabits } from "./cpu/habits/notice.ts";
import { boardRules } from "./fleet.ts";
import { habitSchema } from "./noticed/schema.ts";
import { pastKey } from "./past.ts";
import type { Battleship } from "./types.ts";

export const learning: Game<Battleship>["learning"] = {
  keyOf: (options) =>
    options.opponent === "cpu" && options.level === "admiral" ? pastKey(boardRules(options)) : undefined,
  habitsSchema: z.object({
    matches: z.int().describe("How many the admiral remembers."),
    habits: z.array(habitSchema),
  }),
  habits: (options, past) => ({ matches: past.length, habits: noticeHabits(boardRules(options), past) }),
};
