// `arena --html`: the standings, the cross table and each bot's faults, as one page.
import { quote } from "shlex";
import type { Absentee } from "../../bots/arena/field.ts";
import type { ArenaResults, BotLine } from "../../bots/arena/tournament.ts";
import { FAULT_WORDS } from "../../bots/fault-words.ts";
import { type Html, html, page } from "../../system/html-page.ts";
import type { Lang } from "../../words/language.ts";
import { tablesOf } from "./report.ts";
import { ARENA_WORDS } from "./words.ts";

interface Run extends ArenaResults {
  absent: Absentee[];
  seed: string;
  partial?: boolean;
}

export function resultsPage(run: Run, matches: number, lang: Lang): string {
  const words = ARENA_WORDS[lang];
  const { headings } = words;
  const { standings, cross, verdicts } = tablesOf(run, lang);
  const absent = run.absent.map(({ name, cause }) => html`<h3>${name}</h3><pre>${cause}</pre>`);
  const faults = run.bots.flatMap((bot) => faultsOf(bot, lang));
  const body = html`<h1>${headings.standings}</h1>
<p class="faint">${words.opening(run.bots.length, matches, quote(run.seed))}</p>
${run.partial ? html`<p><mark>${words.partial}</mark></p>` : ""}
${table(standings)}
<p class="faint">${words.aboutShots} ${words.aboutMs}</p>
${section(words.absent, absent)}
<h2>${headings.crossTable}</h2>
${table(cross)}
<p class="faint">${words.aboutCrossTable}</p>
<ul>${verdicts.map((verdict) => html`<li>${verdict}</li>`)}</ul>
${section(headings.faults, faults)}`;
  return page(headings.standings, lang, body);
}

function section(heading: string, parts: Html[]): Html[] {
  return parts.length > 0 ? [html`<h2>${heading}</h2>`, ...parts] : [];
}

function table([heading = [], ...rows]: string[][]): Html {
  const columns = heading.map((text, index) =>
    text ? html`<th scope="col" class="${index > 1 ? "figure" : ""}">${text}</th>` : html`<td></td>`,
  );
  const lines = rows.map(
    ([place, name, ...figures]) =>
      html`<tr><td class="figure">${place}</td><th scope="row">${name}</th>${figures.map((figure) => html`<td class="figure">${figure}</td>`)}</tr>\n`,
  );
  return html`<div class="wide" tabindex="0"><table><thead><tr>${columns}</tr></thead><tbody>${lines}</tbody></table></div>`;
}

function faultsOf({ name, faults }: BotLine, lang: Lang): Html[] {
  const { labels, nothing } = FAULT_WORDS[lang];
  return faults.map(
    ({ count, cause, asked, sent, expected, stderr }) => html`<section>
<h3>${ARENA_WORDS[lang].faults(name, count)}</h3>
<p>${cause}</p>
<pre>${labels.asked}: ${asked}
${labels.sent}: ${sent ?? nothing}
${labels.expected}: ${expected}
${labels.stderr}:${stderr ? `\n${stderr}` : ` ${nothing}`}</pre>
</section>`,
  );
}
