import { playsAs } from "../../words/players.ts";
import { MAX_PLAYER_NAME_LENGTH } from "../../words/text.ts";
import { namePlayer } from "../api/player-account.ts";
import { keptPlayer } from "../storage/player.ts";
import { fill, h } from "../ui/dom.ts";
import { toast } from "../ui/feedback.ts";
import { explainRefusal, textField } from "../ui/fields.ts";
import { lang } from "../ui/language.ts";
import { panel } from "../ui/panels.ts";
import { words } from "./words.ts";

export function namePanel(): HTMLElement {
  // No `maxlength`: it would cut a pasted name without a word, and it counts an emoji as several.
  const name = textField(words.name, { value: keptPlayer()?.name, "data-field": "name", dir: "auto" });
  const fault = h("p", { class: "fault", role: "alert" });
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    fill(fault);
    const answer = await namePlayer(name.value());
    if (!answer.ok) return void fill(fault, explainRefusal(form, answer.problem));
    const saved = answer.value.name;
    name.input.value = saved ?? "";
    toast(playsAs(saved, lang));
  };
  const form = h(
    "form",
    { class: "link-field", onsubmit },
    name.element,
    h("button", { class: "button primary" }, words.save),
  );
  return panel(words.who, h("p", {}, words.nameHow(MAX_PLAYER_NAME_LENGTH)), form, fault);
}
