import type { GameTypes } from "../../../worker/games/game.ts";
import { openDialog } from "../dialog.ts";
import { fill, h } from "../dom.ts";
import type { OptionsForm } from "../game-page.ts";
import { translated } from "../language.ts";
import type { Host } from "./host.ts";
import { words } from "./words.ts";

const START = translated({ en: "Start the match", es: "Empezar la partida", ca: "Comença la partida" });

/** The dialog stays open on a refusal, so nothing typed is lost. */
export function askOptions<T extends GameTypes>(host: Host<T>, form: OptionsForm<T>): void {
  const fault = h("p", { class: "fault", role: "alert" });
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    fill(fault);
    const options = form.read();
    if (!options) return;
    const answer = await host.start(options);
    if (!answer.ok) fill(fault, answer.problem.detail).scrollIntoView({ block: "nearest" });
  };
  const submit = h("button", { type: "submit", class: "button primary" }, START);
  openDialog(words.options, h("form", { class: "stack", onsubmit }, form.element, fault, submit));
}
