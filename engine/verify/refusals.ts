import { type Lang, makePhrase, type Phrase } from "../../words/language.ts";
import { FORMAT } from "../format.ts";
import { type Refusal, type Refused, refuser } from "../outcome.ts";
import { clip, type Difference, quote } from "./difference.ts";

const refuse = refuser({
  not_a_record: 400,
  newer_format: 400,
  wrong_seed: 400,
  wrong_commitment: 400,
  not_as_seen: 400,
  illegal_move: 400,
  record_changed: 400,
});

export function notJson(cause: string): Refused {
  return refuse("not_a_record", {
    en: `This is not a match record: it is not JSON, or it is cut short (${clip(cause)}).`,
    es: `Esto no es un acta de partida: no es JSON o está cortado (${clip(cause)}).`,
    ca: `Això no és una acta de partida: no és JSON o està tallat (${clip(cause)}).`,
  });
}

export function notARecord({ detail }: Refusal): Refused {
  return refuse("not_a_record", {
    en: `This is not a valid match record. ${detail.en}`,
    es: `Esto no es un acta de partida válida. ${detail.es}`,
    ca: `Això no és una acta de partida vàlida. ${detail.ca}`,
  });
}

export function newerFormat(format: number): Refused {
  return refuse("newer_format", {
    en: `The record is in format ${format}, and this version reads up to ${FORMAT}. Update Sobremesa to check it.`,
    es: `El acta está en el formato ${format} y esta versión lee hasta el ${FORMAT}. Actualiza Sobremesa para comprobarla.`,
    ca: `L'acta és en el format ${format} i aquesta versió llegeix fins al format ${FORMAT}. Actualitza Sobremesa per comprovar-la.`,
  });
}

export function wrongSeed(): Refused {
  return refuse("wrong_seed", {
    en: "The SHA-256 of the record's seed is not its commitment: one of the two was changed.",
    es: "El SHA-256 de la semilla (seed) no es el compromiso (commitment) del acta: uno de los dos ha cambiado.",
    ca: "El SHA-256 de la llavor (seed) no és el compromís (commitment) de l'acta: un dels dos ha canviat.",
  });
}

export function wrongCommitment(found: string, seen: string): Refused {
  return refuse("wrong_commitment", {
    en: `The record's commitment is ${found}, but the one shown at the start was ${clip(seen)}.`,
    es: `El compromiso (commitment) del acta es ${found}, pero el que se mostró al empezar era ${clip(seen)}.`,
    ca: `El compromís (commitment) de l'acta és ${found}, però el que es va mostrar en començar era ${clip(seen)}.`,
  });
}

/** A place in a record, both as people count and as a path into the JSON. */
export interface Place {
  list: "moves" | "events";
  index: number;
  /** The move that caused an event, since the change may be in either. */
  cause?: Place;
}

const LISTS: Record<Place["list"], Phrase> = {
  moves: { en: "Move", es: "Jugada", ca: "Jugada" },
  events: { en: "Event", es: "Evento", ca: "Esdeveniment" },
};

export function pathOf({ list, index }: Place): string {
  return `${list}[${index}]`;
}

function namePlace({ list, index, cause }: Place, lang: Lang): string {
  const name = `${LISTS[list][lang]} ${index + 1}`;
  return cause ? `${namePlace(cause, lang)}, ${name.toLowerCase()}` : name;
}

function located(path: string, place: Place | undefined, fault: Phrase): Phrase {
  return makePhrase((lang) => `${place ? `${namePlace(place, lang)} (${path})` : path}: ${fault[lang]}`);
}

export function changed({ path, found, expected }: Difference, place?: Place): Refused {
  const says = quote(found);
  const gives = quote(expected);
  const missing: Phrase = {
    en: "the replay gives this, but the record lacks it.",
    es: "la repetición lo da, pero falta en el acta.",
    ca: "la repetició el dona, però falta a l'acta.",
  };
  const extra: Phrase = {
    en: "the record has this, but the replay does not give it.",
    es: "está en el acta, pero la repetición no lo da.",
    ca: "és a l'acta, però la repetició no el dona.",
  };
  const other: Phrase = {
    en: `the record says ${says}, but the replay gives ${gives}.`,
    es: `el acta dice ${says}, pero la repetición da ${gives}.`,
    ca: `l'acta diu ${says}, però la repetició dona ${gives}.`,
  };
  const present = expected === undefined ? extra : other;
  return refuse("record_changed", located(path, place, found === undefined ? missing : present));
}

export function notAsSeen({ path }: Difference, place: Place): Refused {
  const fault: Phrase = {
    en: "this is not what was shown during the match.",
    es: "no es lo que se mostró durante la partida.",
    ca: "no és el que es va mostrar durant la partida.",
  };
  return refuse("not_as_seen", located(path, place, fault));
}

export function notAsDigested(count: number): Refused {
  return refuse("not_as_seen", {
    en: `This is not the match that was seen here: its events differ from the ${count} that were shown.`,
    es: `Esta no es la partida que se vio aquí: sus eventos no coinciden con los ${count} que se mostraron.`,
    ca: `Aquesta no és la partida que es va veure aquí: els esdeveniments no coincideixen amb els ${count} que es van mostrar.`,
  });
}

export function illegalMove(place: Place, { detail }: Refusal): Refused {
  const fault: Phrase = {
    en: `the rules refuse it. ${detail.en}`,
    es: `las reglas la rechazan. ${detail.es}`,
    ca: `les regles la rebutgen. ${detail.ca}`,
  };
  return refuse("illegal_move", located(pathOf(place), place, fault));
}

export function timeGoesBack(place: Place): Refused {
  const fault: Phrase = {
    en: "its time is earlier than what came before it.",
    es: "su hora es anterior a la de lo que la precede.",
    ca: "la seva hora és anterior a la del que la precedeix.",
  };
  return refuse("record_changed", located(`${pathOf(place)}.at`, place, fault));
}

export function movesMissing(place: Place): Refused {
  const fault: Phrase = {
    en: "the record stops here, but the match has not ended.",
    es: "el acta se acaba aquí, pero la partida no ha terminado.",
    ca: "l'acta s'atura aquí, però la partida no s'ha acabat.",
  };
  return refuse("record_changed", located(pathOf(place), place, fault));
}
