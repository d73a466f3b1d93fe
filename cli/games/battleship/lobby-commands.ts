import { boardRules } from "../../../games/battleship/model/fleet.ts";
import { checkFleet } from "../../../games/battleship/placement/place.ts";
import { texts } from "../../../games/battleship/texts.ts";
import { Refusal } from "../../../system/refusal.ts";
import type { Phrase } from "../../../words/language.ts";
import { completeName, isNamed, nearestName, shownName, splitWord } from "../../../words/vocabulary.ts";
import { showName } from "../../player/player.ts";
import type { Context } from "../../shell/context.ts";
import type { ShellCommand } from "../../shell/interpreter.ts";
import { tabulate } from "../../shell/lines.ts";
import { echo, unquote } from "../../shell/typed.ts";
import { join, quickMatch, rematch, start, watch } from "./lobby.ts";
import type { Session } from "./session.ts";
import { SETTINGS, showSetting, withSetting } from "./settings.ts";
import { startTogether, takeTurn } from "./together.ts";
import { listMatches, resume } from "./unfinished.ts";
import { MATCH } from "./words.ts";

const LINK: Phrase = { en: "LINK", es: "ENLACE", ca: "ENLLAÇ" };

/** The commands that lead to a match, or get ready for one. */
export const IN_LOBBY = {
  start: {
    names: {
      en: ["start", "new", "play"],
      es: ["comenzar", "empezar", "iniciar", "jugar", "nueva"],
      ca: ["començar", "comença", "nova"],
    },
    filler: MATCH,
    about: { en: "begin a new match", es: "empieza una partida nueva", ca: "comença una partida nova" },
    run: (session) => start(session),
  },
  config: {
    names: { en: ["config", "configure", "set"], es: ["configurar"], ca: ["configurar", "configura"] },
    takes: { en: "[NAME VALUE]", es: "[AJUSTE VALOR]", ca: "[OPCIÓ VALOR]" },
    about: {
      en: "show or change size, fleet, clock, level and rules",
      es: "muestra o cambia tamaño, flota, reloj y reglas",
      ca: "mostra o canvia mida, flota, rellotge i regles",
    },
    complete: completeSetting,
    run: configure,
  },
  resume: {
    names: { en: ["resume", "continue"], es: ["continuar", "reanudar"], ca: ["continuar", "reprendre"] },
    filler: MATCH,
    takes: { en: "[N]", es: "[N]", ca: "[N]" },
    about: {
      en: "take up an unfinished match",
      es: "retoma una partida sin terminar",
      ca: "reprèn una partida sense acabar",
    },
    run: resume,
  },
  matches: {
    names: { en: ["matches"], es: ["partidas"], ca: ["partides"] },
    about: {
      en: "list the unfinished matches",
      es: "enumera las partidas sin terminar",
      ca: "enumera les partides sense acabar",
    },
    run: listMatches,
  },
  rematch: {
    names: { en: ["rematch"], es: ["revancha"], ca: ["revenja"] },
    about: {
      en: "play the same opponent again, keeping score",
      es: "repite con el mismo rival y lleva el marcador",
      ca: "repeteix amb el mateix rival i porta el marcador",
    },
    run: rematch,
  },
  invite: {
    names: { en: ["invite"], es: ["invitar"], ca: ["convidar", "convida"] },
    about: {
      en: "begin a match against a friend, by link or QR code",
      es: "empieza una partida con un amigo, por enlace o QR",
      ca: "comença una partida amb un amic, per enllaç o QR",
    },
    run: (session) => start(session, { opponent: "friend" }),
  },
  quick: {
    names: { en: ["quick"], es: ["rápida"], ca: ["ràpida"] },
    filler: MATCH,
    about: {
      en: "begin a match against a stranger",
      es: "empieza una partida con quien esté esperando",
      ca: "comença una partida amb qui estigui esperant",
    },
    run: quickMatch,
  },
  together: {
    names: { en: ["together"], es: ["juntos", "juntas"], ca: ["junts", "juntes"] },
    about: {
      en: "begin a match for two at this terminal",
      es: "empieza una partida para dos en este terminal",
      ca: "comença una partida per a dos en aquest terminal",
    },
    implied: (line) => /^[12]$/.test(line),
    run: (session, typed) => (typed ? takeTurn(session, typed) : startTogether(session)),
  },
  join: {
    names: { en: ["join"], es: ["unirse"], ca: ["unir-se"] },
    takes: LINK,
    about: {
      en: "accept a friend's invite",
      es: "acepta la invitación de un amigo",
      ca: "accepta la invitació d'un amic",
    },
    implied: (line) => /^https?:\/\//i.test(line),
    run: join,
  },
  watch: {
    names: { en: ["watch"], es: ["mirar"], ca: ["mirar", "mira"] },
    takes: LINK,
    about: { en: "follow a match", es: "sigue una partida", ca: "segueix una partida" },
    run: watch,
  },
  name: {
    names: { en: ["name"], es: ["nombre"], ca: ["nom"] },
    takes: { en: "[NAME]", es: "[NOMBRE]", ca: "[NOM]" },
    about: {
      en: "show or change the name that others see",
      es: "muestra o cambia el nombre que ven los demás",
      ca: "mostra o canvia el nom que veuen els altres",
    },
    run: ({ context, screen }, name) =>
      showName(context, screen?.connection.server ?? context.server, name ? unquote(name) : undefined),
  },
} satisfies Record<string, ShellCommand<Session>>;

const SETTING_NAMES = SETTINGS.map(({ names }) => names);

/** Shows the next match's settings, or changes one. */
function configure(session: Session, rest: string): void {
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

function completeSetting(rest: string, { lang }: Context): string[] {
  const [word, value] = splitWord(rest);
  if (rest === word) return completeName(SETTING_NAMES, word, lang);
  const choices = SETTINGS.find(({ names }) => isNamed(names, word))?.choices ?? [];
  return completeName(
    choices.map(([, names]) => names),
    value,
    lang,
  );
}
