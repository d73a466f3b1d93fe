// The solver's answers: one for a command line, or one after each line that is typed.
import { SHOT_RESULTS, type ShotResult } from "../../../../games/battleship/model/marks.ts";
import { RESULT_NAMES } from "../../../../games/battleship/model/names.ts";
import type { Position } from "../../../../games/battleship/solver/position.ts";
import { describeSolution, watersOf } from "../../../../games/battleship/solver/report.ts";
import { type Solution, solve } from "../../../../games/battleship/solver/solve.ts";
import { Refusal } from "../../../../system/refusal.ts";
import type { Phrase } from "../../../../words/language.ts";
import { isNamed, type Names, namesOf, shownName } from "../../../../words/vocabulary.ts";
import type { Context } from "../../../shell/context.ts";
import { interpret, PRINT, type ShellCommand } from "../../../shell/interpreter.ts";
import { drawHeatMap } from "../boards.ts";
import { UNDO } from "../moves.ts";
import { BATTLESHIP_WORDS } from "../words.ts";
import type { MatchGuard } from "./guard.ts";
import { readMarks, readShots } from "./typed-marks.ts";
import { SOLVE_WORDS } from "./words.ts";

export function answerOnce(context: Context, position: Position, json = false): void {
  const solution = solve(position);
  if (json && solution.state === "open") context.terminal.print(JSON.stringify(solution.hint));
  else if (!json && solution.state !== "impossible") print(context, position, solution);
  else throw new Refusal(describeSolution(position, solution, context.lang).advice);
}

export async function converse(context: Context, position: Position, guard: MatchGuard): Promise<void> {
  answerOnce(context, position);
  context.terminal.print(SOLVE_WORDS[context.lang].howTo);
  await interpret(context, new Sheet(context, position, guard), COMMANDS);
}

function print({ terminal, lang }: Context, position: Position, solution: Solution): void {
  const { advice, key } = describeSolution(position, solution, lang);
  if (solution.state === "open") {
    const heatMap = drawHeatMap(watersOf(position, solution), solution.hint);
    terminal.print(`${key} ${BATTLESHIP_WORDS[lang].certain}`, ...heatMap);
  }
  terminal.print(advice);
}

/** The position as it has been typed so far. */
class Sheet {
  constructor(
    readonly context: Context,
    private position: Position,
    private readonly guard: MatchGuard,
  ) {}

  mark(result: ShotResult, typed: string): Promise<void> {
    const { lang } = this.context;
    const marks = readMarks(result, typed, this.position.rules.size, lang);
    if (marks.length === 0) throw new Refusal(SOLVE_WORDS[lang].whichCells);
    return this.change({ marks: [...this.position.marks, ...marks] });
  }

  undo(): Promise<void> {
    const { marks } = this.position;
    if (marks.length === 0) throw new Refusal(SOLVE_WORDS[this.context.lang].noMarks);
    return this.change({ marks: marks.slice(0, -1) });
  }

  async change(changes: Partial<Position>): Promise<void> {
    await this.guard.check();
    this.position = { ...this.position, ...changes };
    print(this.context, this.position, solve(this.position));
  }
}

const CELLS: Phrase = { en: "CELLS", es: "CASILLAS", ca: "CASELLES" };
const SHOTS: Names = { en: ["shots", "salvo"], es: ["disparos", "salva"], ca: ["trets", "salva"] };
const ABOUT: Record<ShotResult, Phrase> = {
  miss: { en: "mark misses", es: "marca agua", ca: "marca aigua" },
  hit: { en: "mark hits", es: "marca tocados", ca: "marca tocats" },
  sunk: {
    en: "mark the cell that sank a ship, or its ends, as in C3-C5",
    es: "marca la casilla que hundió un barco, o sus extremos, como C3-C5",
    ca: "marca la casella que ha enfonsat un vaixell, o els seus extrems, com ara C3-C5",
  },
};

/** The answer may also follow its cells, as in `B2 hit`. */
function markCommand(result: ShotResult): ShellCommand<Sheet> {
  const names = namesOf(RESULT_NAMES[result]);
  const beforeName = (line: string): string | undefined => {
    const [, cells, last = ""] = /^(.*\S)\s+(\S+)$/.exec(line) ?? [];
    return isNamed(names, last) ? cells : undefined;
  };
  return {
    names,
    takes: CELLS,
    about: ABOUT[result],
    implied: (line) => beforeName(line) !== undefined,
    run: (sheet, rest) => sheet.mark(result, beforeName(rest) ?? rest),
  };
}

const COMMANDS: ShellCommand<Sheet>[] = [
  ...SHOT_RESULTS.map(markCommand),
  {
    names: UNDO,
    about: { en: "take back the last mark", es: "quita la última marca", ca: "treu l'última marca" },
    run: (sheet) => sheet.undo(),
  },
  {
    names: SHOTS,
    takes: { en: "N", es: "N", ca: "N" },
    about: {
      en: "set the shots in a salvo",
      es: "fija los disparos por salva",
      ca: "fixa els trets per salva",
    },
    run(sheet, rest) {
      const { lang } = sheet.context;
      return sheet.change({ salvo: readShots(rest, shownName(SHOTS, lang), lang) });
    },
  },
  {
    ...PRINT,
    about: { en: "show the chances", es: "muestra las probabilidades", ca: "mostra les probabilitats" },
    run: (sheet) => sheet.change({}),
  },
];
