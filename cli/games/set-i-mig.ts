import type { MatchEvent } from "../../engine/game.ts";
import { PLAYER } from "../../engine/solo.ts";
import { CARDS, getCardText } from "../../games/set-i-mig/cards.ts";
import type { Options } from "../../games/set-i-mig/options.ts";
import { optionsSchema } from "../../games/set-i-mig/schema.ts";
import { PROMPT } from "../../games/set-i-mig/texts.ts";
import type { Hint, SetIMig } from "../../games/set-i-mig/types.ts";
import { Refusal } from "../../system/refusal.ts";
import { LANGS, type Lang } from "../../words/language.ts";
import { percent } from "../../words/numbers.ts";
import { splitList } from "../../words/text.ts";
import { fold, isNamed, parseYesOrNo } from "../../words/vocabulary.ts";
import type { Context } from "../shell/context.ts";
import { HINT_NAMES, QUIT, REVIEW_NAMES } from "../shell/interpreter.ts";
import { checked, readWholeNumber } from "../shell/typed.ts";
import type { MatchConnection, TerminalGame } from "./connection.ts";
import { writeReview } from "./review/review.ts";
import { playSolo, resumeSolo } from "./solo.ts";

export interface SetIMigFlags {
  script?: string;
  deck?: string;
  hands?: string;
}

const FLAGS = { script: "--script", deck: "--deck", hands: "--hands" };

const en = {
  answers: 'Answer 1 for another card or 0 to stand. "hint" gives the odds.',
  odds: (stand: string, draw: string): string => `Chance of winning: ${stand} standing, ${draw} drawing.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    answers: 'Responde 1 para pedir carta o 0 para plantarte. "pista" da la probabilidad.',
    odds: (stand, draw) => `Probabilidad de ganar: ${stand} si te plantas, ${draw} si pides carta.`,
  },
  ca: {
    answers: 'Respon 1 per demanar carta o 0 per plantar-te. "pista" dona la probabilitat.',
    odds: (stand, draw) => `Probabilitat de guanyar: ${stand} si et plantes, ${draw} si demanes carta.`,
  },
};

export const setIMig: TerminalGame<SetIMig> = {
  resume: (context, arrival) => resumeSolo(context, arrival, playHands),
};

export function playSetIMig(context: Context, flags: SetIMigFlags): Promise<void> {
  return playSolo<SetIMig>(context, "set-i-mig", readOptions(flags, context.lang), playHands);
}

/** Standard output gets the game's transcript and nothing else. */
async function playHands(
  context: Context,
  connection: MatchConnection<SetIMig>,
  opening: MatchEvent<SetIMig>[],
): Promise<void> {
  const { terminal, lang } = context;
  // A single hand ends on its own verdict.
  const inTranscript = ({ type }: MatchEvent<SetIMig>): boolean =>
    type !== "started" && (type !== "ended" || connection.match.options.hands > 1);
  const show = (events: MatchEvent<SetIMig>[]): void =>
    terminal.print(...connection.tell(events.filter(inTranscript)));
  if (terminal.interactive) terminal.note(WORDS[lang].answers);
  show(opening);
  connection.onUpdate = show;
  let stayed = true;
  while (stayed && !connection.ended) stayed = (await playUserTurn(context, connection)) !== undefined;
}

/**
 * Asks and moves until the player stands or goes over, and gives their final total, even above 7.5.
 * A player who leaves in mid-hand has none.
 */
export async function playUserTurn(
  context: Context,
  connection: MatchConnection<SetIMig>,
): Promise<number | undefined> {
  const { terminal, lang } = context;
  const { hand } = connection.match.view;
  while (connection.match.view.settled?.hand !== hand) {
    terminal.print(PROMPT[lang]);
    const answer = await terminal.ask();
    if (answer === undefined || isNamed(QUIT.names, answer)) return undefined;
    const draws = parseYesOrNo(answer);
    if (draws !== undefined) await terminal.unlessStopped(decide(context, connection, draws, answer));
    else if (isNamed(REVIEW_NAMES, answer)) {
      terminal.note(...(await writeReview(context, connection)));
    } else if (isNamed(HINT_NAMES, answer)) {
      const { stand, draw } = await connection.server.ask<Hint, SetIMig>((api) =>
        api.hint(connection.ticket),
      );
      terminal.note(WORDS[lang].odds(percent(stand, lang), percent(draw, lang)));
    } else terminal.note(WORDS[lang].answers);
    if (terminal.signal.aborted) return undefined;
  }
  return connection.match.view.settled?.totals[PLAYER];
}

/** A person whose answer was dropped is asked again. A late one is waited for, since it may end the hand. */
async function decide(
  { terminal }: Context,
  connection: MatchConnection<SetIMig>,
  draws: boolean,
  typed: string,
): Promise<void> {
  try {
    await connection.play({ type: draws ? "draw" : "stand" }, typed);
    await connection.answered();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "stale_seq") throw error;
    terminal.note(error.message);
  }
}

function readOptions({ script, deck, hands }: SetIMigFlags, lang: Lang): Partial<Options> {
  const readCard = (text: string): number =>
    CARDS.find((card) => LANGS.some((any) => getCardText(card, any) === fold(text) && !/\d/.test(text))) ??
    readWholeNumber(text, "--script", lang);
  const typed = {
    script: script === undefined ? undefined : splitList(script).map(readCard),
    deck: deck?.toLowerCase(),
    hands: hands === undefined ? undefined : readWholeNumber(hands, "--hands", lang),
  };
  return checked(optionsSchema, typed, FLAGS, lang);
}
