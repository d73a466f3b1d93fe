import { finish } from "../../engine/steps.ts";
import { sum } from "../../games/battleship/inference/numbers.ts";
import { LEVEL_NAMES } from "../../games/battleship/model/names.ts";
import { LEVELS } from "../../games/battleship/model/options.ts";
import type { Win } from "../../games/battleship/model/player-schema.ts";
import { parShots } from "../../games/battleship/par.ts";
import type { Lang } from "../../words/language.ts";
import type { Progress } from "../../worker/api/contract.ts";
import { type Line, sideBySide, tabulate } from "../shell/lines.ts";
import { drawHeat, drawShare, drawSparkline, SHADES } from "./pictures.ts";
import { PROGRESS_WORDS } from "./progress-words.ts";
import { PLAYER_WORDS } from "./words.ts";

type BattleshipProgress = Progress["games"]["battleship"];

const RULES_SHOWN = 3;
const WINS_SHOWN = 60;

export function drawBattleshipProgress(progress: BattleshipProgress, lang: Lang, columns: number): Line[] {
  return [
    ...drawRecord(progress, lang),
    ...drawWins(progress.wins, lang),
    ...drawHeatMaps(progress, lang, columns),
  ];
}

function drawRecord({ played, won, levels, opponents }: BattleshipProgress, lang: Lang): Line[] {
  const byLevel = LEVELS.flatMap((level) => {
    const tally = levels[level];
    return tally ? [drawShare(tally.won, tally.played, `CPU ${LEVEL_NAMES[level][lang]}`)] : [];
  });
  const byOpponent = opponents.map(({ name, bot, won, played }) =>
    drawShare(won, played, `${name ?? PLAYER_WORDS[lang].noName}${bot ? " (bot)" : ""}`),
  );
  return tabulate([drawShare(won, played, PROGRESS_WORDS[lang].won), ...byLevel, ...byOpponent]);
}

/** Shots are only alike under the same rules, so each of the latest few gets a line of its own. */
function drawWins(wins: Win[], lang: Lang): Line[] {
  const words = PROGRESS_WORDS[lang];
  const rulesOf = ({ size, lengths, touching }: Win): string =>
    words.rules(size, lengths.join(" ")) + (touching ? "" : `, ${words.apart}`);
  const latest = new Map([...wins].reverse().map((win) => [rulesOf(win), win]));
  return [...latest].slice(0, RULES_SHOWN).flatMap(([rules, win]) => {
    const shots = wins.filter((other) => rulesOf(other) === rules).map((other) => other.shots);
    const figures = words.figures(
      shots.at(-1) as number,
      Math.min(...shots),
      (sum(shots) / shots.length).toFixed(1),
    );
    const par = finish(parShots(win));
    const shown = shots.slice(-WINS_SHOWN);
    const scale = shown.concat(par ?? []);
    const draw = (values: number[]): string => drawSparkline(values, Math.min(...scale), Math.max(...scale));
    const rows = [
      [`${draw(shown)}${par ? `  CPU ${draw([par])}` : ""}`],
      [figures + (par ? `; ${words.par(Math.round(par))}` : "")],
    ];
    return ["", `${words.shotsToWin} (${rules})`, ...tabulate(rows)];
  });
}

/** On the size of board that was played last. */
function drawHeatMaps({ boards: [board] }: BattleshipProgress, lang: Lang, columns: number): Line[] {
  if (!board) return [];
  const words = PROGRESS_WORDS[lang];
  const [one, other] = (["hidden", "firstShots"] as const)
    .filter((kind) => board[kind].matches > 0)
    .map((kind) => drawHeat(words[kind](board[kind].matches), board.size, board[kind]));
  if (!one) return [];
  return ["", ...(other ? sideBySide(one, other, columns) : one), [{ text: `   ${words.shades(SHADES)}` }]];
}
