import { ADMIRAL_FORGOT, describeHabit, describeMemory } from "../../games/battleship/habit-words.ts";
import { texts } from "../../games/battleship/texts.ts";
import type { Context } from "../shell/context.ts";
import { askAsPlayer } from "./player.ts";
import { PLAYER_WORDS } from "./words.ts";

export async function showHabits(context: Context): Promise<void> {
  const { terminal, server, lang } = context;
  const words = PLAYER_WORDS[lang];
  const { battleship } = (await askAsPlayer(context, server, (api, token) => api.habits(token))).games;
  for (const { options, noticed } of battleship) {
    const habits = noticed.habits.map((habit) => [{ text: `  ${describeHabit(habit, lang)}` }]);
    terminal.print(describeMemory(texts.summary(options, lang), noticed.matches, lang), ...habits);
  }
  if (battleship.every(({ noticed }) => noticed.habits.length === 0)) terminal.print(words.nothingNoticed);
}

export async function forgetHabits(context: Context): Promise<void> {
  await askAsPlayer(context, context.server, (api, token) => api.forgetHabits(token));
  context.terminal.print(ADMIRAL_FORGOT[context.lang]);
}
