import { type Refused, refuser } from "../../../engine/outcome.ts";
import { makeCell } from "./cells.ts";

export const MOVE_REFUSALS = {
  not_a_cell: 400,
  off_board: 400,
  repeated_cell: 400,
  already_fired: 409,
  wrong_salvo_size: 409,
  salvo_required: 409,
  no_salvos: 409,
  fleets_not_placed: 409,
  already_placed: 409,
  placement_is_random: 409,
  cannot_pause: 409,
  cannot_cancel: 409,
  no_fleet_fits: 409,
} as const;

const refuse = refuser(MOVE_REFUSALS);

export function notACell(text: string): Refused {
  return refuse("not_a_cell", {
    en: `"${text}" is not a cell. Give a column letter and a row number, such as B2.`,
    es: `"${text}" no es una casilla. Indica la letra de la columna y el número de la fila, como B2.`,
    ca: `"${text}" no és una casella. Indica la lletra de la columna i el número de la fila, com ara B2.`,
  });
}

export function offBoard(cell: string, size: number): Refused {
  const last = makeCell({ column: size - 1, row: size - 1 });
  return refuse("off_board", {
    en: `${cell} is off the board, which runs from A1 to ${last}.`,
    es: `${cell} queda fuera del tablero, que va de A1 a ${last}.`,
    ca: `${cell} queda fora del tauler, que va d'A1 a ${last}.`,
  });
}

export function alreadyFired(cell: string): Refused {
  return refuse("already_fired", {
    en: `You have already fired at ${cell}.`,
    es: `Ya has disparado a ${cell}.`,
    ca: `Ja has disparat a ${cell}.`,
  });
}

export function repeatedCell(cell: string): Refused {
  return refuse("repeated_cell", {
    en: `${cell} is in the salvo twice.`,
    es: `${cell} está dos veces en la salva.`,
    ca: `${cell} és dues vegades a la salva.`,
  });
}

export function wrongSalvoSize(wanted: number, given: number): Refused {
  const isOne = wanted === 1;
  return refuse("wrong_salvo_size", {
    en: `This salvo takes ${wanted} ${isOne ? "shot" : "shots"}, not ${given}.`,
    es: `Esta salva es de ${wanted} ${isOne ? "disparo" : "disparos"}, no de ${given}.`,
    ca: `Aquesta salva és ${isOne ? "d'un tret" : `de ${wanted} trets`}, i n'has triat ${given}.`,
  });
}

export function salvoRequired(): Refused {
  return refuse("salvo_required", {
    en: "In this match a turn is a salvo, not one shot.",
    es: "En esta partida cada turno es una salva, no un solo disparo.",
    ca: "En aquesta partida cada torn és una salva, no un sol tret.",
  });
}

export function noSalvos(): Refused {
  return refuse("no_salvos", {
    en: "In this match a turn is one shot, not a salvo.",
    es: "En esta partida cada turno es un solo disparo, no una salva.",
    ca: "En aquesta partida cada torn és un sol tret, no una salva.",
  });
}

export function fleetsNotPlaced(): Refused {
  return refuse("fleets_not_placed", {
    en: "Firing starts when both players are seated and their fleets are placed.",
    es: "Se dispara cuando los dos jugadores están en la mesa y han colocado su flota.",
    ca: "Es dispara quan tots dos jugadors són a taula i han col·locat la flota.",
  });
}

export function alreadyPlaced(): Refused {
  return refuse("already_placed", {
    en: "Your fleet is already placed.",
    es: "Tu flota ya está colocada.",
    ca: "La teva flota ja està col·locada.",
  });
}

export function placementIsRandom(): Refused {
  return refuse("placement_is_random", {
    en: "In this match the fleets are placed at random.",
    es: "En esta partida las flotas se colocan al azar.",
    ca: "En aquesta partida les flotes es col·loquen a l'atzar.",
  });
}

export function cannotPause(): Refused {
  return refuse("cannot_pause", {
    en: "Only a running clock in a match against the CPU can be paused.",
    es: "Solo se puede pausar un reloj en marcha en una partida contra la CPU.",
    ca: "Només es pot aturar un rellotge en marxa en una partida contra la CPU.",
  });
}

export function cannotCancel(): Refused {
  return refuse("cannot_cancel", {
    en: "The match is under way, so it can no longer be cancelled. You can resign.",
    es: "La partida ya está en marcha y no se puede cancelar. Puedes rendirte.",
    ca: "La partida ja és en marxa i no es pot cancel·lar. Pots rendir-te.",
  });
}

export function noFleetFits(): Refused {
  return refuse("no_fleet_fits", {
    en: "There is no hint, because no layout of the fleet fits these shots.",
    es: "No hay pista, porque ninguna colocación de la flota encaja con estos disparos.",
    ca: "No hi ha pista, perquè cap col·locació de la flota no encaixa amb aquests trets.",
  });
}
