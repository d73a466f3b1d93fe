import { type Refused, refuser } from "../../../engine/outcome.ts";
import { makePhrase, type Phrase } from "../../../words/language.ts";
import { plural } from "../../../words/plural.ts";
import type { BoardRules, Ship, ShipKind } from "../model/fleet.ts";
import { shipName } from "../model/names.ts";

export const PLACEMENT_REFUSALS = {
  fleet_does_not_fit: 400,
  fleet_not_placed: 400,
  wrong_fleet: 400,
  ship_not_straight: 400,
  ships_overlap: 400,
  ships_touch: 400,
} as const;

const refuse = refuser(PLACEMENT_REFUSALS);

function named({ name }: { name: string }): Phrase {
  return makePhrase((lang) => `"${shipName(name, lang)}"`);
}

function boardOf({ size, touching }: BoardRules): Phrase {
  return {
    en: `${[8, 11, 18].includes(size) ? "an" : "a"} ${size} × ${size} board${touching ? "" : " without touching"}`,
    es: `un tablero de ${size} × ${size}${touching ? "" : " sin tocarse"}`,
    ca: `un tauler de ${size} × ${size}${touching ? "" : " sense tocar-se"}`,
  };
}

export function fleetDoesNotFit(rules: BoardRules): Refused {
  const board = boardOf(rules);
  return refuse("fleet_does_not_fit", {
    en: `This fleet cannot fit on ${board.en}. Use a larger board, or fewer or shorter ships.`,
    es: `Esta flota no cabe en ${board.es}. Usa un tablero mayor, o menos barcos o más cortos.`,
    ca: `Aquesta flota no cap en ${board.ca}. Fes servir un tauler més gran, o menys vaixells o més curts.`,
  });
}

export function fleetNotPlaced(rules: BoardRules): Refused {
  const board = boardOf(rules);
  return refuse("fleet_not_placed", {
    en: `The search gave up before placing this fleet on ${board.en}. It may fit, but it is too tight.`,
    es: `La búsqueda se ha rendido sin colocar esta flota en ${board.es}. Puede que quepa, pero va muy justa.`,
    ca: `La cerca s'ha rendit sense col·locar aquesta flota en ${board.ca}. Potser hi cap, però va molt justa.`,
  });
}

export function unknownShip(ship: Ship): Refused {
  const name = named(ship);
  return refuse("wrong_fleet", {
    en: `This fleet has no ${name.en} of ${plural("en", ship.cells.length, "# cell", "# cells")}.`,
    es: `Esta flota no tiene ningún ${name.es} de ${plural("es", ship.cells.length, "# casilla", "# casillas")}.`,
    ca: `Aquesta flota no té cap ${name.ca} de ${plural("ca", ship.cells.length, "# casella", "# caselles")}.`,
  });
}

export function wrongCount(kind: ShipKind, given: number): Refused {
  const name = named(kind);
  return refuse("wrong_fleet", {
    en: `The fleet needs ${kind.count} × ${name.en}, not ${given}.`,
    es: `La flota necesita ${kind.count} × ${name.es}, no ${given}.`,
    ca: `La flota necessita ${kind.count} × ${name.ca}, no ${given}.`,
  });
}

export function shipNotStraight(ship: Ship): Refused {
  const name = named(ship);
  return refuse("ship_not_straight", {
    en: `The cells of ${name.en} are not one unbroken line.`,
    es: `Las casillas de ${name.es} no forman una línea continua.`,
    ca: `Les caselles de ${name.ca} no formen una línia contínua.`,
  });
}

export function shipsOverlap(ship: Ship, other: Ship, cell: string): Refused {
  const [a, b] = [named(ship), named(other)];
  return refuse("ships_overlap", {
    en: `${a.en} overlaps ${b.en} at ${cell}.`,
    es: `${a.es} se cruza con ${b.es} en ${cell}.`,
    ca: `${a.ca} es creua amb ${b.ca} a ${cell}.`,
  });
}

export function shipsTouch(ship: Ship, other: Ship, cell: string): Refused {
  const [a, b] = [named(ship), named(other)];
  return refuse("ships_touch", {
    en: `${a.en} touches ${b.en} at ${cell}. In this match ships keep apart, corners too.`,
    es: `${a.es} toca a ${b.es} en ${cell}. En esta partida los barcos no se tocan, ni en diagonal.`,
    ca: `${a.ca} toca ${b.ca} a ${cell}. En aquesta partida els vaixells no es toquen, ni en diagonal.`,
  });
}
