import { naming } from "../../../games/enchant/names.ts";
import type { Enchant } from "../../../games/enchant/types.ts";
import { GENDERS, type Gender, parseSpeed, type Weapon } from "../../../games/enchant/weapon.ts";
import type { SceneContext } from "../../match/game-page.ts";
import { h } from "../../ui/dom.ts";
import { choiceField, type Field, parseWhole, refuseField, textField } from "../../ui/fields.ts";
import { openForm } from "../../ui/form-dialog.ts";
import { lang, translated } from "../../ui/language.ts";
import { words as shared } from "./words.ts";

const words = translated({
  en: {
    name: "Name",
    epithet: "Epithet (optional)",
    example: { name: "Axe", epithet: "of the Cook" },
    gender: "Gender, for Spanish and Catalan",
    guess: "Guess",
    m: "Masculine",
    f: "Feminine",
    minDamage: "Min. damage",
    maxDamage: "Max. damage",
    speed: "Speed",
    noName: "The weapon needs a name.",
    badDamage: "Damage is a whole number, in digits alone, such as 12.",
    badSpeed: "Speed is a number, such as 1.2 or 1,2.",
  },
  es: {
    name: "Nombre",
    epithet: "Epíteto (opcional)",
    example: { name: "Hacha", epithet: "del Cocinero" },
    gender: "Género del nombre",
    guess: "Deducirlo",
    m: "Masculino",
    f: "Femenino",
    minDamage: "Daño mín.",
    maxDamage: "Daño máx.",
    speed: "Velocidad",
    noName: "El arma necesita un nombre.",
    badDamage: "El daño es un número entero, solo con cifras, como 12.",
    badSpeed: "La velocidad es un número, como 1,2 o 1.2.",
  },
  ca: {
    name: "Nom",
    epithet: "Epítet (opcional)",
    example: { name: "Destral", epithet: "del Cuiner" },
    gender: "Gènere del nom",
    guess: "Dedueix-lo",
    m: "Masculí",
    f: "Femení",
    minDamage: "Dany mín.",
    maxDamage: "Dany màx.",
    speed: "Velocitat",
    noName: "L'arma necessita un nom.",
    badDamage: "El dany és un nombre enter, només amb xifres, com ara 12.",
    badSpeed: "La velocitat és un nombre, com ara 1,2 o 1.2.",
  },
});

const BLANK: Weapon = { name: "", minDamage: 8, maxDamage: 14, speed: 1.5 };

/** A stock weapon's name is translated, so its fields are too. */
function asShown(weapon: Weapon): Weapon {
  const { name, epithet } = naming(weapon, lang);
  return { ...weapon, name, epithet };
}

/** The value is missing if a field cannot be read. The limits are the server's to check and explain. */
export function weaponFields(weapon = BLANK): Field<Weapon | undefined> {
  const shown = asShown(weapon);
  const name = textField(words.name, {
    "data-field": "name",
    value: shown.name,
    placeholder: words.example.name,
  });
  const epithet = textField(words.epithet, {
    "data-field": "epithet",
    value: shown.epithet,
    placeholder: words.example.epithet,
  });
  const min = textField(words.minDamage, {
    "data-field": "minDamage",
    value: shown.minDamage,
    inputmode: "numeric",
  });
  const max = textField(words.maxDamage, {
    "data-field": "maxDamage",
    value: shown.maxDamage,
    inputmode: "numeric",
  });
  const pace = textField(words.speed, { "data-field": "speed", value: shown.speed, inputmode: "decimal" });
  const gender = choiceField<Gender | undefined>(
    words.gender,
    [[undefined, words.guess], ...GENDERS.map((choice): [Gender, string] => [choice, words[choice]])],
    shown.gender,
  );
  const element = h(
    "div",
    { class: "weapon-fields" },
    ...[name, epithet, min, max, pace, gender].map((field) => field.element),
  );
  // The gender that came with the old name is not the new one's. One that the player picks stays.
  let picked = false;
  gender.element.addEventListener("input", () => {
    picked = true;
  });
  name.input.addEventListener("input", () => picked || gender.element.querySelector("input")?.click());

  function value(): Weapon | undefined {
    const minDamage = parseWhole(min.value());
    const maxDamage = parseWhole(max.value());
    const speed = parseSpeed(pace.value());
    if (!name.value()) return refuseField(name, words.noName);
    if (minDamage === undefined) return refuseField(min, words.badDamage);
    if (maxDamage === undefined) return refuseField(max, words.badDamage);
    if (speed === undefined) return refuseField(pace, words.badSpeed);
    const names = { name: name.value(), epithet: epithet.value() || undefined, gender: gender.value() };
    const typed: Weapon = { ...names, minDamage, maxDamage, speed };
    const untouched = Object.entries(typed).every(([key, entry]) => entry === shown[key as keyof Weapon]);
    return untouched ? weapon : typed;
  }
  return { element, value };
}

export function askForWeapon(context: SceneContext<Enchant>, done: () => void): void {
  const { element, value } = weaponFields();
  openForm({
    title: shared.add,
    action: shared.add,
    fields: element,
    read: value,
    send: (weapon) => context.move({ type: "add", weapon }, { anytime: true, quiet: true }),
    draft: `weapon.${context.ticket.id}`,
    done,
  });
}
