import { CAST_NAMES, parseCast } from "../../../games/enchant/names.ts";
import { DEFAULT_OPTIONS, MAX_WEAPONS, MODES, type Options } from "../../../games/enchant/options.ts";
import { CASTS, type Cast } from "../../../games/enchant/spells.ts";
import { notACast } from "../../../games/enchant/texts.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import type { Weapon } from "../../../games/enchant/weapon.ts";
import type { OptionsForm } from "../../match/game-page.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { choiceField, refuseField, textField } from "../../ui/fields.ts";
import { lang, translated } from "../../ui/language.ts";
import { weaponFields } from "./weapon-fields.ts";
import { words as shared } from "./words.ts";

const words = translated({
  en: {
    mode: "Mode",
    simple: "Simple",
    hard: "Hard",
    modeNote: "Simple has one weapon with one enchantment. Hard has several, with three each, and DPS.",
    remove: "Remove",
    script: "Scripted casts (optional)",
    scriptNote: "What the first casts come to. Makes it a practice match.",
  },
  es: {
    mode: "Modo",
    simple: "Sencillo",
    hard: "Difícil",
    modeNote: "El sencillo tiene un arma con un encantamiento. El difícil, varias con tres cada una, y DPS.",
    remove: "Quitar",
    script: "Guion de hechizos (opcional)",
    scriptNote: "Lo que saldrá en los primeros hechizos. La partida será de práctica.",
  },
  ca: {
    mode: "Mode",
    simple: "Senzill",
    hard: "Difícil",
    modeNote: "El senzill té una arma amb un encantament. El difícil, diverses amb tres cadascuna, i DPS.",
    remove: "Treu",
    script: "Guió d'encanteris (opcional)",
    scriptNote: "El que sortirà als primers encanteris. La partida serà de pràctica.",
  },
});

function listCasts(casts: readonly Cast[]): string {
  return casts.map((cast) => CAST_NAMES[cast][lang]).join(", ");
}

/** Commas part casts, and so do spaces, unless they are inside a name such as `robo de vida`. */
function splitScript(text: string): string[] {
  return text.split(/[,;]/).flatMap((piece) => (parseCast(piece) ? [piece] : (piece.match(/\S+/g) ?? [])));
}

export function optionsForm(current: Partial<Options>): OptionsForm<Enchant> {
  const options = { ...DEFAULT_OPTIONS, ...current };
  const mode = choiceField(
    words.mode,
    MODES.map((name) => [name, words[name]]),
    options.mode,
    words.modeNote,
  );
  const script = textField(
    words.script,
    {
      "data-field": "script",
      value: listCasts(options.script ?? []),
      placeholder: listCasts(["fire", "agility", "lose"]),
    },
    words.scriptNote,
  );
  const rack = options.weapons.map((weapon) => weaponFields(weapon));
  const list = h("div", { class: "stack", "data-field": "weapons" });
  const add = button(shared.add, () => {
    rack.push(weaponFields());
    showRack();
    list.lastElementChild?.querySelector("input")?.focus();
  });

  /** Simple mode takes the first weapon. The others are kept, in case the player switches back. */
  const inPlay = (): typeof rack => (mode.value() === "hard" ? rack : rack.slice(0, 1));

  function showRack(): void {
    const boxes = inPlay().map((fields, index, all) => {
      const remove = (): void => {
        rack.splice(index, 1);
        showRack();
        add.focus();
      };
      return h(
        "fieldset",
        { class: "weapon-box" },
        h("legend", {}, `${shared.weapon} ${index + 1}`),
        fields.element,
        all.length > 1 && button(words.remove, remove, "quiet"),
      );
    });
    fill(list, ...boxes);
    add.hidden = mode.value() === "simple" || rack.length >= MAX_WEAPONS;
  }
  mode.element.addEventListener("change", showRack);
  showRack();

  function read(): Options | undefined {
    const weapons: Weapon[] = [];
    for (const fields of inPlay()) {
      const weapon = fields.value();
      if (!weapon) return undefined;
      weapons.push(weapon);
    }
    const casts: Cast[] = [];
    for (const typed of splitScript(script.value())) {
      const cast = parseCast(typed);
      if (!cast) return refuseField(script, notACast(typed, listCasts(CASTS), lang));
      casts.push(cast);
    }
    return { mode: mode.value(), weapons, script: casts.length > 0 ? casts : undefined };
  }
  return { element: h("div", { class: "stack" }, mode.element, list, add, script.element), read };
}
