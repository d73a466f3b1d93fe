// The teacher's page: the spread of marks, the commonest faults and a row for each student.

import { type Html, html, page } from "../../system/html-page.ts";
import type { Lang } from "../../words/language.ts";
import { plural } from "../../words/plural.ts";
import { type Cause, nameTasks } from "../causes.ts";
import type { Exercise } from "../exercise.ts";
import { explainRules, nameRules } from "../gradebook/inspect.ts";
import { GRADEBOOK_WORDS } from "../gradebook/words.ts";
import type { Student } from "../mark-class.ts";
import { figureOf, MARKING_WORDS } from "../words.ts";

/** A student, and the file of their own page. */
type Row = Student & { file?: string };

const BANDS = 10;
const MAX_FAULTS = 10;
const MAX_NAMED = 8;
/** A mark on a band's edge belongs to the band above, whatever the division rounds to. */
const ROUNDING_ERROR = 1e-9;

const en = {
  title: (exercise: string) => `${exercise}: the class`,
  forTeacher: "This page is the teacher's. Give each student only their own.",
  spread: "Spread of marks",
  figures: (marked: number, mean: string, median: string) =>
    `Marked: ${marked}. Mean: ${mean}. Median: ${median}.`,
  band: (from: string, to: string) => `${from} to under ${to}`,
  lastBand: (from: string, to: string) => `${from} to ${to}`,
  faults: "Commonest faults",
  fault: (students: number, cost: string) =>
    `${plural("en", students, "# student", "# students")}. Mean points lost: ${cost}.`,
  students: "Students",
  notMarked: "Not marked",
  alike: "The same code",
};

const WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    title: (exercise) => `${exercise}: la clase`,
    forTeacher: "Esta página es para el docente. Da a cada estudiante solo la suya.",
    spread: "Distribución de las notas",
    figures: (marked, mean, median) => `Corregidas: ${marked}. Media: ${mean}. Mediana: ${median}.`,
    band: (from, to) => `De ${from} a menos de ${to}`,
    lastBand: (from, to) => `De ${from} a ${to}`,
    faults: "Fallos más comunes",
    fault: (students, cost) =>
      `${plural("es", students, "# estudiante", "# estudiantes")}. Puntos perdidos de media: ${cost}.`,
    students: "Estudiantes",
    notMarked: "Sin corregir",
    alike: "El mismo código",
  },
  ca: {
    title: (exercise) => `${exercise}: la classe`,
    forTeacher: "Aquesta pàgina és per al docent. Dona a cada estudiant només la seva.",
    spread: "Distribució de les notes",
    figures: (marked, mean, median) => `Corregits: ${marked}. Mitjana: ${mean}. Mediana: ${median}.`,
    band: (from, to) => `De ${from} a menys de ${to}`,
    lastBand: (from, to) => `De ${from} a ${to}`,
    faults: "Errors més comuns",
    fault: (students, cost) =>
      `${plural("ca", students, "# estudiant", "# estudiants")}. Punts perduts de mitjana: ${cost}.`,
    students: "Estudiants",
    notMarked: "Sense corregir",
    alike: "El mateix codi",
  },
};

export function classPage(students: Row[], alike: string[][], exercise: Exercise, lang: Lang): string {
  const words = WORDS[lang];
  const title = words.title(exercise.title);
  const totals = students.flatMap(({ total }) => total ?? []).sort((a, b) => a - b);
  const unmarked = students.filter(({ total }) => total === null);
  const section = (heading: string, items: unknown[], body: () => Html | undefined): Html | undefined =>
    items.length === 0 ? undefined : html`<section><h2>${heading}</h2>${body()}</section>`;
  const faults = commonestFaults(students, lang);
  const aboutRules = explainRules(students, exercise.handIn, lang);
  return page(
    title,
    lang,
    html`<h1>${title}</h1>
<p class="faint">${words.forTeacher}</p>
${section(words.notMarked, unmarked, () => list(unmarked.map((one) => html`${link(one)}. ${one.notes[0]}`)))}
${section(words.spread, totals, () => spread(totals, exercise.points, lang))}
${section(words.faults, faults, () => html`<ol>${faults}</ol>`)}
${section(words.students, students, () => html`${table(students, exercise, aboutRules.length > 0, lang)}${list(aboutRules)}`)}
${section(words.alike, alike, () => html`<p>${GRADEBOOK_WORDS[lang].alike}</p>${list(alike.map((names) => names.join("; ")))}`)}`,
  );
}

/** `totals` are in order. */
function spread(totals: number[], most: number, lang: Lang): Html {
  const words = WORDS[lang];
  const bandOf = (total: number): number =>
    Math.min(BANDS - 1, Math.floor((total / most) * BANDS + ROUNDING_ERROR));
  const counts = Array.from(
    { length: BANDS },
    (_, band) => totals.filter((total) => bandOf(total) === band).length,
  );
  const median = mean(totals.slice(Math.ceil(totals.length / 2) - 1, Math.floor(totals.length / 2) + 1));
  const rows = counts.map((count, band) => {
    const label = band === BANDS - 1 ? words.lastBand : words.band;
    const edge = (at: number): string => figureOf((at * most) / BANDS, lang);
    const width = Math.round((count / Math.max(...counts)) * 100);
    return html`<tr><th scope="row">${label(edge(band), edge(band + 1))}<td class="figure">${count}<td class="bar"><div style="width: ${width}%"></div>`;
  });
  return html`<p>${words.figures(totals.length, figureOf(mean(totals), lang), figureOf(median, lang))}</p>
<table class="spread">${rows.reverse()}</table>`;
}

function commonestFaults(students: Row[], lang: Lang): Html[] {
  const faults = new Map<string, Pick<Cause, "summary" | "tasks"> & { costs: Map<Row, number> }>();
  for (const student of students)
    for (const { key, summary, tasks, cost } of student.causes) {
      const fault = faults.get(key) ?? { summary, tasks, costs: new Map() };
      fault.tasks = [...new Set([...fault.tasks, ...tasks])];
      fault.costs.set(student, (fault.costs.get(student) ?? 0) + cost);
      faults.set(key, fault);
    }
  return [...faults.values()]
    .map(({ costs, ...fault }) => ({ ...fault, who: [...costs.keys()], cost: mean([...costs.values()]) }))
    .sort((a, b) => b.who.length - a.who.length || b.cost - a.cost)
    .slice(0, MAX_FAULTS)
    .map(({ summary, tasks, who, cost }) => {
      const named = who
        .slice(0, MAX_NAMED)
        .map((student, index) => html`${index > 0 ? "; " : ""}${link(student)}`);
      return html`<li><b>${nameTasks(tasks)}:</b> ${summary}<br><span class="faint">${WORDS[lang].fault(who.length, figureOf(cost, lang))} ${named}${who.length > MAX_NAMED ? "…" : ""}</span>`;
    });
}

function table(students: Row[], { tasks, points }: Exercise, showsRules: boolean, lang: Lang): Html {
  const words = MARKING_WORDS[lang];
  const cells = (figures: (number | null | undefined)[]): Html[] =>
    figures.map((one) => html`<td class="figure">${figureOf(one, lang)}`);
  const headings = [words.total, ...tasks.map(({ name }) => breakable(name))];
  const rows = students.map((student) => {
    const marks = cells([student.total, ...tasks.map(({ name }) => student.tasks[name])]);
    return html`<tr><th scope="row">${link(student)}${marks}${showsRules ? html`<td>${nameRules(student.brokenRules, lang)}` : ""}\n`;
  });
  return html`<div class="wide" tabindex="0"><table>
<tr><th scope="col">${words.student}${headings.map((heading) => html`<th scope="col" class="figure">${heading}`)}${showsRules ? html`<th scope="col">${GRADEBOOK_WORDS[lang].rulesColumn}` : ""}
<tr class="faint"><td>${words.outOf}${cells([points, ...tasks.map((task) => task.points)])}${showsRules ? html`<td>` : ""}
${rows}</table></div>`;
}

/** `getCardValue` may wrap before each capital. */
function breakable(name: string): Html[] {
  return name.split(/(?=\p{Lu})/u).map((word) => html`${word}<wbr>`);
}

function link({ name, file }: Row): Html {
  return file === undefined ? html`${name}` : html`<a href="./${encodeURIComponent(file)}">${name}</a>`;
}

function list(items: (Html | string)[]): Html | undefined {
  return items.length === 0 ? undefined : html`<ul>${items.map((item) => html`<li>${item}`)}</ul>`;
}

function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number) / numbers.length;
}
