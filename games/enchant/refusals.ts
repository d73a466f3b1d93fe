import { type Refused, refuser } from "../../engine/outcome.ts";
import { makePhrase, type Phrase } from "../../words/language.ts";
import { printable } from "../../words/text.ts";
import { CAST_NAMES } from "./names.ts";
import { MAX_CASTS, MAX_WEAPONS, type Mode, SLOTS } from "./options.ts";
import { type Cast, SPELLS } from "./spells.ts";

export const REFUSALS = {
  one_weapon_only: 400,
  bad_script: 400,
  no_such_weapon: 400,
  no_such_spell: 400,
  unreachable_spells: 400,
  script_does_not_fit: 409,
  no_room_for_weapon: 409,
  no_casts_left: 409,
} as const;

const refuse = refuser(REFUSALS);

const ONE_WEAPON: Phrase = {
  en: "Simple mode has one weapon. Hard mode takes several.",
  es: "El modo sencillo tiene una sola arma. El modo difícil admite varias.",
  ca: "El mode senzill té una sola arma. El mode difícil n'admet diverses.",
};

export function simpleHasOneWeapon(): Refused {
  return refuse("one_weapon_only", ONE_WEAPON);
}

export function noRoomForWeapon(mode: Mode): Refused {
  const full: Phrase = {
    en: `A match has at most ${MAX_WEAPONS} weapons.`,
    es: `Una partida tiene como máximo ${MAX_WEAPONS} armas.`,
    ca: `Una partida té com a màxim ${MAX_WEAPONS} armes.`,
  };
  return refuse("no_room_for_weapon", mode === "simple" ? ONE_WEAPON : full);
}

function impossible(cast: Cast, index: number): Phrase {
  const place = index + 1;
  const name = CAST_NAMES[cast];
  if (cast === "lose") {
    return {
      en: `Cast ${place} of the script is "lose", but the weapon has no enchantment to lose.`,
      es: `El hechizo ${place} del guion es "${name.es}", pero el arma no tiene ningún encantamiento que perder.`,
      ca: `L'encanteri ${place} del guió és "${name.ca}", però l'arma no té cap encantament per perdre.`,
    };
  }
  return {
    en: `Cast ${place} of the script repeats "${cast}", which the weapon already has.`,
    es: `El hechizo ${place} del guion repite "${name.es}", que el arma ya tiene.`,
    ca: `L'encanteri ${place} del guió repeteix "${name.ca}", que l'arma ja té.`,
  };
}

export function badScript(cast: Cast, index: number): Refused {
  return refuse("bad_script", impossible(cast, index));
}

export function scriptDoesNotFit(cast: Cast, index: number): Refused {
  return refuse("script_does_not_fit", impossible(cast, index));
}

export function noSuchWeapon(index: number, count: number): Refused {
  return refuse("no_such_weapon", {
    en: `There is no weapon ${index}. Weapons count from 0, and the last is ${count - 1}.`,
    es: `No existe el arma ${index}. Las armas se cuentan desde 0, y la última es la ${count - 1}.`,
    ca: `No existeix l'arma ${index}. Les armes es compten des de 0, i l'última és la ${count - 1}.`,
  });
}

export function noCastsLeft(): Refused {
  return refuse("no_casts_left", {
    en: `A match has at most ${MAX_CASTS} casts. Finish it and start another.`,
    es: `Una partida tiene como máximo ${MAX_CASTS} hechizos. Termínala y empieza otra.`,
    ca: `Una partida té com a màxim ${MAX_CASTS} encanteris. Acaba-la i comença'n una altra.`,
  });
}

export function noSuchSpell(typed: string): Refused {
  const text = printable(typed);
  const spells = makePhrase((lang) => SPELLS.map((spell) => CAST_NAMES[spell][lang]).join(", "));
  return refuse("no_such_spell", {
    en: `"${text}" is not a spell. The spells are ${spells.en}.`,
    es: `"${text}" no es un hechizo. Los hechizos son ${spells.es}.`,
    ca: `"${text}" no és un encanteri. Els encanteris són ${spells.ca}.`,
  });
}

export function unreachableSpells(count: number, mode: Mode): Refused {
  return refuse("unreachable_spells", {
    en: `No weapon can have ${count} spells at once: in this mode it has room for ${SLOTS[mode]}.`,
    es: `Ningún arma puede tener ${count} hechizos a la vez: en este modo tiene sitio para ${SLOTS[mode]}.`,
    ca: `Cap arma no pot tenir ${count} encanteris alhora: en aquest mode té lloc per a ${SLOTS[mode]}.`,
  });
}
