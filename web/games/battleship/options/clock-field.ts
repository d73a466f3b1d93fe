import { MAX_TURN_SECONDS } from "../../../../games/battleship/model/options.ts";
import { h, set } from "../../../ui/dom.ts";
import { choiceField, type Field, textField } from "../../../ui/fields.ts";
import { words } from "./words.ts";

const USUAL_CLOCKS: [seconds: number, label: string][] = [
  [0, words.noClock],
  [15, "15 s"],
  [60, "1 min"],
  [300, "5 min"],
  [86_400, "24 h"],
];

/** The usual clocks, and any other as a number of seconds. */
export function clockField(current: number): Field<number> {
  const isUsual = USUAL_CLOCKS.some(([seconds]) => seconds === current);
  const choice = choiceField<number | "other">(
    words.clock,
    [...USUAL_CLOCKS, ["other", words.otherClock]],
    isUsual ? current : "other",
  );
  const other = textField(words.seconds, { type: "number", min: 0, max: MAX_TURN_SECONDS, value: current });
  const showOther = (): void => {
    other.element.hidden = choice.value() !== "other";
    set(other.input, { disabled: other.element.hidden });
  };
  showOther();
  set(choice.element, { onchange: () => other.input.scrollIntoView({ block: "nearest" }) });
  return {
    element: h("div", { class: "stack", oninput: showOther }, choice.element, other.element),
    value() {
      const chosen = choice.value();
      return chosen === "other" ? other.input.valueAsNumber : chosen;
    },
  };
}
