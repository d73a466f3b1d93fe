import { CAST_NAMES } from "../../../games/enchant/names.ts";
import type { Options } from "../../../games/enchant/options.ts";
import { optionsSchema, weaponSchema } from "../../../games/enchant/schema.ts";
import { CASTS } from "../../../games/enchant/spells.ts";
import {
  BEST_DPS,
  DPS_NOTE,
  describeForecast,
  NEXT_CAST,
  weaponSheet,
} from "../../../games/enchant/texts.ts";
import type { Enchant, Hint } from "../../../games/enchant/types.ts";
import { percent } from "../../../words/numbers.ts";
import { type Names, shownName } from "../../../words/vocabulary.ts";
import type { Context } from "../../shell/context.ts";
import { HINT_NAMES, interpret, PRINT, REVIEW_NAMES, type ShellCommand } from "../../shell/interpreter.ts";
import { styled, tabulate } from "../../shell/lines.ts";
import { checked } from "../../shell/typed.ts";
import type { MatchConnection, TerminalGame } from "../connection.ts";
import { writeReview } from "../review/review.ts";
import { playSolo, resumeSolo } from "../solo.ts";
import { ENCHANT_WORDS, FIELD_LABELS, readCasts, readWeapon, readWeaponChoice } from "./typed.ts";

export interface EnchantFlags {
  hard?: boolean;
  script?: string;
  weapon?: string[];
}

const ENCHANT_NAMES: Names = {
  en: ["enchant", "cast"],
  es: ["hechizar", "encantar"],
  ca: ["encantar", "encanta", "encisar"],
};

/** What the commands act on: the weapons, and which of them is in hand. */
class Bench {
  private inHand = 0;
  private sheetsShown = 0;

  constructor(
    private readonly context: Context,
    private readonly connection: MatchConnection<Enchant>,
  ) {
    connection.onUpdate = (events) => {
      for (const event of events) {
        if (!("weapon" in event)) continue;
        this.inHand = event.weapon;
        this.show(event.weapon);
        if (context.terminal.interactive)
          context.terminal.note(styled("dim", connection.tell([event]).join(" ")));
      }
    };
  }

  showAll(): void {
    for (const index of this.connection.match.view.weapons.keys()) this.show(index);
  }

  choose(text: string): void {
    this.inHand = this.pick(text);
    this.show(this.inHand);
  }

  enchant(text: string): Promise<void> {
    const typed = `${shownName(ENCHANT_NAMES, this.context.lang)} ${text}`.trim();
    return this.connection.play({ type: "enchant", weapon: this.pick(text) }, typed);
  }

  add(text: string): Promise<void> {
    const { lang } = this.context;
    const weapon = checked(weaponSchema, readWeapon(text, lang), FIELD_LABELS, lang);
    return this.connection.move({ type: "add", weapon });
  }

  async review(): Promise<void> {
    this.context.terminal.print(...(await writeReview(this.context, this.connection)));
  }

  async hint(text: string): Promise<void> {
    const { terminal, lang } = this.context;
    const query = { weapon: `${this.inHand}`, ...(text && { want: readCasts(text, lang).join(",") }) };
    const { server, ticket } = this.connection;
    const { chances, expectedCasts } = await server.ask<Hint, Enchant>((api) => api.hint(ticket, query));
    const rows = CASTS.map((cast) => [CAST_NAMES[cast][lang], percent(chances[cast], lang).padStart(6)]);
    terminal.print(`${NEXT_CAST[lang]}:`, ...tabulate(rows));
    if (expectedCasts !== undefined) terminal.print(describeForecast(expectedCasts, lang));
  }

  private pick(text: string): number {
    return text ? readWeaponChoice(text, this.connection.match.view.weapons, this.context.lang) : this.inHand;
  }

  /** A blank line parts the sheets. A weapon has a number only once there are several. */
  private show(index: number): void {
    const { terminal, lang } = this.context;
    const { weapons, best } = this.connection.match.view;
    const [name = "", ...figures] = weapons[index] ? weaponSheet(weapons[index], lang) : [];
    const several = weapons.length > 1;
    const lead = several && best.includes(index) ? ` (${BEST_DPS[lang]})` : "";
    const gap = this.sheetsShown++ > 0 ? [""] : [];
    terminal.print(...gap, styled("bold", several ? `${index + 1}. ${name}${lead}` : name), ...figures);
  }
}

const COMMANDS: ShellCommand<Bench>[] = [
  {
    names: ENCHANT_NAMES,
    takes: { en: "[WEAPON]", es: "[ARMA]", ca: "[ARMA]" },
    about: {
      en: "cast a spell on a weapon, by number or name",
      es: "hechiza un arma, por número o nombre",
      ca: "encanta una arma, per número o nom",
    },
    run: (bench, rest) => bench.enchant(rest),
  },
  {
    ...PRINT,
    about: { en: "show every weapon", es: "muestra todas las armas", ca: "mostra totes les armes" },
    run: (bench) => bench.showAll(),
  },
  {
    names: { en: ["choose", "select"], es: ["elegir", "escoger"], ca: ["triar", "tria", "escollir"] },
    takes: { en: "WEAPON", es: "ARMA", ca: "ARMA" },
    about: {
      en: "take a weapon in hand for the next casts",
      es: "toma un arma para los próximos hechizos",
      ca: "agafa una arma per als propers encanteris",
    },
    run: (bench, rest) => bench.choose(rest),
  },
  {
    names: { en: ["add"], es: ["añadir", "agregar"], ca: ["afegir", "afegeix"] },
    takes: { en: "NAME MIN-MAX SPEED", es: "NOMBRE MÍN-MÁX VELOCIDAD", ca: "NOM MÍN-MÀX VELOCITAT" },
    about: {
      en: "add a weapon, in hard mode",
      es: "añade un arma, en modo difícil",
      ca: "afegeix una arma, en mode difícil",
    },
    run: (bench, rest) => bench.add(rest),
  },
  {
    names: HINT_NAMES,
    takes: { en: "[SPELL, …]", es: "[HECHIZO, …]", ca: "[ENCANTERI, …]" },
    about: {
      en: "show the odds, and the casts to those spells",
      es: "muestra probabilidades e intentos necesarios",
      ca: "mostra probabilitats i intents necessaris",
    },
    run: (bench, rest) => bench.hint(rest),
  },
  {
    names: REVIEW_NAMES,
    about: {
      en: "set the casts so far beside their odds",
      es: "compara los hechizos con lo esperable",
      ca: "compara els encanteris amb l'esperable",
    },
    run: (bench) => bench.review(),
  },
];

export const enchant: TerminalGame<Enchant> = {
  resume: (context, arrival) => resumeSolo(context, arrival, sitAtBench),
};

export function playEnchant(context: Context, { hard, script, weapon }: EnchantFlags): Promise<void> {
  const { lang } = context;
  const options: Partial<Options> = {
    mode: hard ? "hard" : "simple",
    script: script === undefined ? undefined : readCasts(script, lang),
    weapons: weapon?.map((text) => readWeapon(text, lang)),
  };
  checked(optionsSchema, options, FIELD_LABELS, lang);
  return playSolo<Enchant>(context, "enchant", options, sitAtBench);
}

function sitAtBench(context: Context, connection: MatchConnection<Enchant>): Promise<void> {
  const { terminal, lang } = context;
  const notes = connection.match.options.mode === "hard" ? [DPS_NOTE[lang]] : [];
  if (terminal.interactive) terminal.note(ENCHANT_WORDS[lang].welcome, ...notes, "");
  const bench = new Bench(context, connection);
  bench.showAll();
  return interpret(context, bench, COMMANDS);
}
