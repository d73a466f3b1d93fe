import { MAX_SIZE, MIN_SIZE } from "../../../../games/battleship/model/cells.ts";
import {
  MAX_SHIPS,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
} from "../../../../games/battleship/model/fleet.ts";
import { FLEET_NAMES } from "../../../../games/battleship/model/names.ts";
import { readCell } from "../../../../games/battleship/model/target.ts";
import { lengthsIn, presetOf, readLengths } from "../../../../games/battleship/solver/address.ts";
import { cellsMarked, type Position } from "../../../../games/battleship/solver/position.ts";
import { openDialog } from "../../../ui/dialog.ts";
import { h, set } from "../../../ui/dom.ts";
import { checkField, choiceField, refuseField, textField } from "../../../ui/fields.ts";
import { lang } from "../../../ui/language.ts";
import { words } from "./words.ts";

/** Asks for the rules of the game. The marks stay, so that a wrong rule can be put right in mid-game. */
export function askRules(
  { rules, announced, salvo = 1, marks }: Position,
  apply: (position: Position) => void,
): void {
  const number = (label: string, value: number, min: number, max: number): ReturnType<typeof textField> =>
    textField(label, { type: "number", required: true, value, min, max });
  const presets = PRESET_NAMES.map((name): [PresetName, string] => [name, FLEET_NAMES[name][lang]]);
  const fleet = choiceField(words.fleet, [...presets, [undefined, words.own]], presetOf(rules.fleet));
  const lengths = textField(words.lengths, { value: lengthsIn(rules.fleet).join(" ") });
  const size = number(words.size, rules.size, MIN_SIZE, MAX_SIZE);
  const shots = number(words.shots, salvo, 1, MAX_SHIPS);
  const touching = checkField(words.touching, rules.touching);
  const sinkings = checkField(words.announced, announced);

  // The two fields always tell of the same fleet.
  set(fleet.element, {
    oninput() {
      const preset = fleet.value();
      if (preset) lengths.input.value = lengthsIn(PRESETS[preset]).join(" ");
    },
  });
  set(lengths.input, {
    oninput: () => fleet.element.querySelector<HTMLElement>(":last-child > input")?.click(),
  });

  function onsubmit(event: Event): unknown {
    event.preventDefault();
    const preset = fleet.value();
    const ships = preset ? PRESETS[preset] : readLengths(lengths.value());
    if (!ships) return refuseField(lengths, words.badLengths(MAX_SHIPS));
    const outside = marks.flatMap(cellsMarked).find((cell) => !readCell(cell, +size.value()).ok);
    if (outside) return refuseField(size, words.offBoard(outside));
    dialog.close();
    return apply({
      rules: { size: +size.value(), fleet: ships, touching: touching.value() },
      announced: sinkings.value(),
      salvo: +shots.value() > 1 ? +shots.value() : undefined,
      marks,
    });
  }

  const fields = [fleet, lengths, size, shots, touching, sinkings].map(({ element }) => element);
  const submit = h("button", { type: "submit", class: "button primary" }, words.apply);
  const dialog = openDialog(words.rules, h("form", { class: "stack", onsubmit }, ...fields, submit));
}
