import type { GameTypes } from "../../engine/game.ts";
import { openForm } from "../ui/form-dialog.ts";
import { translated } from "../ui/language.ts";
import type { MakeOptionsForm } from "./game-page.ts";
import type { Runner } from "./runner-types.ts";
import { words } from "./words.ts";

const START = translated({ en: "Start the match", es: "Empezar la partida", ca: "Comença la partida" });

export function askOptions<T extends GameTypes>(
  runner: Runner<T>,
  makeForm: MakeOptionsForm<T>,
  current: Partial<T["options"]>,
  start: string | null,
): void {
  const form = makeForm(current, { start });
  openForm({
    title: words.options,
    action: START,
    fields: form.element,
    read: () => form.read(),
    send: (options) => runner.start(options),
    // Edits only make sense on the options that they were made on.
    draft: `${runner.page.game}.${JSON.stringify(current)}`,
  });
}
