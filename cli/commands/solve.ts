import { boardRules, listShips, MAX_SHIPS } from "../../games/battleship/model/fleet.ts";
import { SHOT_RESULTS, type ShotResult } from "../../games/battleship/model/marks.ts";
import { DEFAULT_OPTIONS } from "../../games/battleship/model/options.ts";
import type { Position } from "../../games/battleship/solver/position.ts";
import { MatchGuard } from "../games/battleship/solver/guard.ts";
import { answerOnce, converse } from "../games/battleship/solver/session.ts";
import { readShots, readUnordered } from "../games/battleship/solver/typed-marks.ts";
import type { Command } from "./command.ts";
import { type OptionFlags, optionFlags, readOptions } from "./option-flags.ts";

interface SolveFlags extends OptionFlags, Partial<Record<ShotResult, string[]>> {
  unannounced?: boolean;
  shots?: string;
  json?: boolean;
}

export const solveCommand: Command<SolveFlags> = {
  syntax: "solve",
  about: {
    en: "advise on a game of Battleship on paper",
    es: "aconseja en una partida de Hundir la flota en papel",
    ca: "aconsella en una partida d'Enfonsar la flota en paper",
  },
  flags: [
    {
      syntax: "--miss <CELLS...>",
      about: {
        en: "the misses, such as A1,B7",
        es: "las aguas, como A1,B7",
        ca: "les aigües, com ara A1,B7",
      },
    },
    { syntax: "--hit <CELLS...>", about: { en: "the hits", es: "los tocados", ca: "els tocats" } },
    {
      syntax: "--sunk <SHIP...>",
      about: {
        en: "a sunk ship's ends, such as C3-C5, or only the cell that sank it",
        es: "los extremos de un barco hundido, como C3-C5, o solo la casilla que lo hundió",
        ca: "els extrems d'un vaixell enfonsat, com ara C3-C5, o només la casella que l'ha enfonsat",
      },
    },
    {
      syntax: "--unannounced",
      about: {
        en: "sinkings are not announced",
        es: "no se avisa al hundir un barco",
        ca: "no s'avisa en enfonsar un vaixell",
      },
    },
    {
      syntax: "--shots <N>",
      about: {
        en: `shots in a salvo, 1 to ${MAX_SHIPS}`,
        es: `disparos por salva, de 1 a ${MAX_SHIPS}`,
        ca: `trets per salva, d'1 a ${MAX_SHIPS}`,
      },
    },
    {
      syntax: "--json",
      about: {
        en: "print a hint, as the API gives it",
        es: "escribe una pista, como la da la API",
        ca: "escriu una pista, tal com la dona l'API",
      },
    },
    ...optionFlags(["turnSeconds", "level", "placement", "opponent", "first"]),
  ],
  async run(context, flags) {
    const { lang } = context;
    const options = readOptions(flags, DEFAULT_OPTIONS, lang);
    const rules = boardRules(options);
    const wholeSalvo = options.salvo ? listShips(rules.fleet).length : undefined;
    const position: Position = {
      rules,
      announced: !flags.unannounced,
      salvo: flags.shots === undefined ? wholeSalvo : readShots(flags.shots, "--shots", lang),
      marks: readUnordered(flags, rules.size, lang),
    };
    const guard = new MatchGuard(context);
    await guard.check();
    if (flags.json || SHOT_RESULTS.some((result) => flags[result])) answerOnce(context, position, flags.json);
    else await converse(context, position, guard);
  },
};
