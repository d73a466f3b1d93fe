// A stand-in for an assignment in Moodle: the worksheet that it gives, and what it makes of one that is uploaded.
// It behaves as mod/assign/gradingtable.php, mod/assign/feedback/offline and lib/csvlib.class.php do.

/** The headings, as each language pack has them, then its words for a participant and its decimal sign. */
const PACKS = {
  en: [
    "Identifier|Full name|Status|Group|Grade|Maximum Grade|Grade can be changed|Last modified (submission)|Last modified (grade)|Feedback comments",
    "Participant ",
    ".",
  ],
  es: [
    "Identificador|Nombre completo|Estado|Grupo|Calificación|Calificación máxima|La calificación puede ser cambiada|Última modificación (entrega)|Última modificación (calificación)|Comentarios de retroalimentación",
    "Participante ",
    ",",
  ],
  ca: [
    "Identificador|Nom complet|Estat|Grup|Qualificació|Qualificació màxima|La qualificació es pot canviar|Darrera modificació (tramesa)|Darrera modificació (qualificació)|Comentaris de retroacció.",
    "Participant",
    ",",
  ],
};
const COLUMN = { id: 0, group: 3, grade: 4, modified: 8, comments: 9 };

export interface Student {
  id: number;
  name: string;
  group?: string;
  grade?: number;
  comments?: string;
  locked?: boolean;
}

export class Moodle {
  readonly students: Student[];

  constructor(
    private readonly lang: string,
    private readonly maximum: number,
    students: Student[],
  ) {
    this.students = structuredClone(students);
  }

  download(): string {
    const [headings, participant, point] = PACKS[this.lang];
    const number = (value?: number) => value?.toFixed(2).replace(".", point) ?? "";
    const rows = this.students.map(({ id, name, group = "", grade, comments = "", locked }) => [
      ...[participant + id, name, "-", group, number(grade), number(this.maximum)],
      ...[locked ? "No" : "Yes", "1 March 2027, 9:00", "-", comments],
    ]);
    const hasGroups = this.students.some(({ group }) => group);
    const field = (text: string) => (/[\s",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    const line = (cells: string[]) => cells.filter((_, at) => hasGroups || at !== COLUMN.group).map(field);
    return `\ufeff${[headings.split("|"), ...rows].map((cells) => `${line(cells)}\n`).join("")}`;
  }

  upload(csv: string): void {
    const [headings, participant, point] = PACKS[this.lang];
    const [head, ...records] = readAsPhp(
      csv
        .replace(/^\ufeff/, "")
        .replace(/\r\n?/g, "\n")
        .trim(),
    );
    if (records.some(({ length }) => length !== head.length)) throw new Error("csvweirdcolumns");
    const at = (column: keyof typeof COLUMN) => head.indexOf(headings.split("|")[COLUMN[column]]);
    if (Math.min(at("id"), at("grade"), at("modified")) < 0) throw new Error("invalidgradeimport");
    for (const record of records) {
      const student = this.students.find(
        ({ id }) => id === Number(record[at("id")].slice(participant.length)),
      );
      if (!student) continue;
      const text = record[at("grade")].replace(point, ".");
      const grade = Number.parseFloat(text);
      if (!student.locked && grade >= 0 && grade <= this.maximum) student.grade = grade;
      if (at("comments") > 0 && record[at("comments")] !== (student.comments ?? ""))
        student.comments = record[at("comments")];
    }
  }
}

/** As fgetcsv: within quotes, a backslash keeps the next character from ending them. */
function readAsPhp(text: string): string[][] {
  const records: string[][] = [[]];
  for (const [, quoted, bare, end] of `${text}\n`.matchAll(/(?:"((?:\\.|""|[^"\\])*)")?([^,\n]*)([,\n])/gs)) {
    records.at(-1).push((quoted ?? "").replace(/(\\.)|""/gs, (_, escaped) => escaped ?? '"') + bare);
    if (end === "\n") records.push([]);
  }
  return records.slice(0, -1);
}
