// What the referee refuses in every game.
import { type Refused, refuser } from "./outcome.ts";

export const REFEREE_REFUSALS = {
  match_ended: 409,
  not_due: 409,
  not_your_turn: 409,
  no_hints: 409,
} as const;
const refuse = refuser(REFEREE_REFUSALS);

export function matchEnded(): Refused {
  return refuse("match_ended", {
    en: "The match has ended.",
    es: "La partida ha terminado.",
    ca: "La partida s'ha acabat.",
  });
}

export function notDue(type: string): Refused {
  return refuse("not_due", {
    en: `No "${type}" can happen here.`,
    es: `Aquí no puede haber ningún "${type}".`,
    ca: `Aquí no hi pot haver cap "${type}".`,
  });
}

export function notYourTurn(): Refused {
  return refuse("not_your_turn", {
    en: "It is not your turn.",
    es: "No es tu turno.",
    ca: "No és el teu torn.",
  });
}

export function noHints(): Refused {
  return refuse("no_hints", {
    en: "There are no hints in a match against a friend.",
    es: "No hay pistas en una partida contra un amigo.",
    ca: "No hi ha pistes en una partida contra un amic.",
  });
}
