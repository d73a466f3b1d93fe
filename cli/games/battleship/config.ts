import { boardRules } from "../../../games/battleship/model/fleet.ts";
import { checkFleet } from "../../../games/battleship/placement/place.ts";
import { texts } from "../../../games/battleship/texts.ts";
import { Refusal } from "../../../system/refusal.ts";
import { completeName, isNamed, nearestName, shownName, splitWord } from "../../../words/vocabulary.ts";
import type { Context } from "../../shell/context.ts";
import { tabulate } from "../../shell/lines.ts";
import { echo } from "../../shell/typed.ts";
import type { Session } from "./session.ts";
import { SETTINGS, showSetting, withSetting } from "./settings.ts";

const SETTING_NAMES = SETTINGS.map(({ names }) => names);

/** Shows the next match's settings, or changes one. */
export function configure(session: Session, rest: string): void {
  const { context, words } = session;
  const { terminal, lang } = context;
  const [word, value] = splitWord(rest.replace(/^--/, ""));
  const setting = SETTINGS.find(({ names }) => isNamed(names, word));
  if (rest && !setting) {
    const nearest = nearestName(SETTING_NAMES, word, lang);
    const advice = nearest ? context.words.didYouMean(nearest) : words.listSettings;
    throw new Refusal(`${words.unknownSetting(echo(word))} ${advice}`);
  }
  if (setting && value) {
    session.options = withSetting(session.options, setting, value, lang);
    const misfit = checkFleet(boardRules(session.options));
    terminal.print(words.nextMatch(texts.summary(session.options, lang)));
    if (misfit) terminal.print(misfit.refusal.detail[lang]);
    return;
  }
  const rows = (setting ? [setting] : SETTINGS).map((shown) => [
    shownName(shown.names, lang),
    echo(showSetting(shown, session.options, lang)),
    shown.about[lang],
  ]);
  terminal.print(...tabulate(rows), words.howToConfigure);
}

export function completeSetting(rest: string, { lang }: Context): string[] {
  const [word, value] = splitWord(rest);
  if (rest === word) return completeName(SETTING_NAMES, word, lang);
  const choices = SETTINGS.find(({ names }) => isNamed(names, word))?.choices ?? [];
  return completeName(
    choices.map(([, names]) => names),
    value,
    lang,
  );
}
