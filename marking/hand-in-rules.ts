// What an exercise asks to be handed in.
import { posix } from "node:path";
import { JAVA, mayHold, readSource } from "../hand-ins/java-sources.ts";
import { withoutRepeat } from "../hand-ins/reading/names.ts";
import type { Sought } from "../hand-ins/reading/survey.ts";
import type { Lang } from "../words/language.ts";
import { RANDOMIZER } from "./sources.ts";

export interface HandInRules {
  /** With `*` for the part that is the student's own. */
  package?: string;
  /** In git. */
  tag?: string;
}

/** What tells one student's work from the next in a class's download. */
export function soughtFor(className: string, rules: HandInRules, lang: Lang, methods: string[] = []): Sought {
  return {
    lang,
    mainName: className,
    packageRule: rules.package,
    isCode: (path) => JAVA.test(path) && withoutRepeat(posix.parse(path).name) !== RANDOMIZER,
    isMain: (file) => mayHold(readSource(file), className, methods),
  };
}
