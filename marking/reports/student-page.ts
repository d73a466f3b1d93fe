// What one student is given: their marks, and for each cause the two dialogues.

import { diffWordsWithSpace } from "diff";
import { type Html, html, page } from "../../system/html-page.ts";
import type { Lang } from "../../words/language.ts";
import { printable } from "../../words/text.ts";
import type { Cause, Example, Side } from "../causes.ts";
import type { Exercise } from "../exercise.ts";
import { SHARES, slipCostOf, surchargeOf } from "../judging/points.ts";
import type { Line } from "../judging/text.ts";
import type { Marked } from "../mark.ts";
import { figureOf, MARKING_WORDS } from "../words.ts";

const en = {
  task: "Task",
  points: "Points",
  outOf: "Out of",
  allRight: "Every case did as it should.",
  random: "ItbRandomizer gives",
  expected: "Expected",
  actual: "Your program",
  nothing: "(nothing)",
  noAnswer: "(no answer was left)",
  how: "How it is marked",
  rule: (fault: string, slip: string, wording: string, declaration: string) =>
    `A task earns its points in proportion to the cases that behave as they should. If any case fails, ${fault} more is lost, once. Each slip of wording costs ${slip}, however often it shows, and all of them ${wording} at most. Methods that lack "public" or "static" cost ${declaration}, once.`,
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    task: "Tarea",
    points: "Puntos",
    outOf: "Sobre",
    allRight: "Todos los casos han hecho lo que debían.",
    random: "ItbRandomizer da",
    expected: "Se esperaba",
    actual: "Tu programa",
    nothing: "(nada)",
    noAnswer: "(no quedaban respuestas)",
    how: "Cómo se corrige",
    rule: (fault, slip, wording, declaration) =>
      `Cada tarea puntúa en proporción a los casos que se comportan como deben. Si falla algún caso, se resta además ${fault}, una sola vez. Cada desliz de redacción resta ${slip}, aunque se repita, y entre todos ${wording} como mucho. Los métodos sin "public" o "static" restan ${declaration}, una sola vez.`,
  },
  ca: {
    task: "Tasca",
    points: "Punts",
    outOf: "Sobre",
    allRight: "Tots els casos han fet el que havien de fer.",
    random: "ItbRandomizer dona",
    expected: "S'esperava",
    actual: "El teu programa",
    nothing: "(res)",
    noAnswer: "(no quedaven respostes)",
    how: "Com es corregeix",
    rule: (fault, slip, wording, declaration) =>
      `Cada tasca puntua en proporció als casos que es comporten com cal. Si falla algun cas, es resta a més ${fault}, una sola vegada. Cada relliscada de redacció resta ${slip}, encara que es repeteixi, i entre totes ${wording} com a màxim. Els mètodes sense "public" o "static" resten ${declaration}, una sola vegada.`,
  },
};

const MAX_LINE_LENGTH = 300;

export function studentPage(student: Marked, exercise: Exercise, lang: Lang): string {
  const { name, total, tasks, notes, causes } = student;
  const { title, points, wording } = exercise;
  const words = WORDS[lang];
  const figure = (value?: number | null): string => figureOf(value, lang);
  const rows = exercise.tasks.map(
    (task) =>
      html`<tr><th>${task.name}<td class="figure">${figure(tasks[task.name])}<td class="figure">${figure(task.points)}`,
  );
  const rule = words.rule(
    figure(surchargeOf(exercise)),
    figure(slipCostOf(exercise)),
    figure(wording),
    figure(points * SHARES.declaration),
  );
  const body = html`<h1>${printable(name)}</h1>
<p class="faint">${title}</p>
<p class="total">${total === null ? MARKING_WORDS[lang].noMark : `${figure(total)} / ${figure(points)}`}</p>
<table><tr><th>${words.task}<th class="figure">${words.points}<th class="figure">${words.outOf}${rows}</table>
<h2>${MARKING_WORDS[lang].notes}</h2>
${causes.map((cause, index) => drawCause(cause, index + 1, lang))}
${notes.slice(causes.length).map((note) => html`<p>${note}</p>`)}
${notes.length === 0 ? html`<p>${words.allRight}</p>` : undefined}
<h2>${words.how}</h2>
<p class="faint">${rule}</p>`;
  return page(`${printable(name)}: ${title}`, lang, body);
}

function drawCause({ note, example }: Cause, number: number, lang: Lang): Html {
  return html`<section><p><b>${number}.</b> ${note}</p>${example && drawExample(example, lang)}</section>\n`;
}

function drawExample({ case: { code, random }, expected, actual }: Example, lang: Lang): Html {
  const words = WORDS[lang];
  const given = random.length > 0 ? `\n// ${words.random} ${random.join(", ")}` : "";
  return html`<pre>${code}${given}</pre>
<div class="sides">
<div class="expected"><h3>${words.expected}</h3>${drawSide(expected, actual, lang)}</div>
<div><h3>${words.actual}</h3>${drawSide(actual, expected, lang)}</div>
</div>`;
}

function drawSide({ lines, marked, cut, thrown }: Side, other: Side, lang: Lang): Html {
  const words = WORDS[lang];
  const aside = (text: string): Html => html`<i class="faint">${text}</i>`;
  const drawn = lines.map((line, index) => {
    if (line.typed)
      return html`<kbd>${line.text || (index === lines.length - 1 ? aside(words.noAnswer) : "")}</kbd>`;
    return marked.includes(line) ? highlight(line, other.marked) : shown(line.text);
  });
  const all = [...drawn, ...(cut ? ["…"] : []), ...(thrown ? [aside(shown(thrown))] : [])];
  return html`<pre>${all.length > 0 ? all.map((line, index) => [index > 0 ? "\n" : "", line]) : aside(words.nothing)}</pre>`;
}

/** What the line has that its partner has not. If it only lacks something, all of it. */
function highlight({ text }: Line, partners: Line[]): Html {
  const partner = partners.map((line) => shown(line.text)).join("\n");
  const parts = diffWordsWithSpace(partner, shown(text)).filter(({ removed }) => !removed);
  if (!parts.some(({ added }) => added)) return html`<mark>${shown(text)}</mark>`;
  return html`${parts.map(({ added, value }) => (added ? html`<mark>${value}</mark>` : value))}`;
}

function shown(text: string): string {
  const start = text.slice(0, MAX_LINE_LENGTH).split("\t").map(printable).join("\t");
  return text.length > MAX_LINE_LENGTH ? `${start}…` : start;
}
