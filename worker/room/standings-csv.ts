import type { Lang, Phrase } from "../../words/language.ts";
import { STATUS_NAMES } from "../../words/rooms.ts";
import { type Cell, makeCsv } from "../../words/spreadsheet.ts";
import type { Member, Room } from "../protocol/room.ts";

/** A new one goes last, since programs may read them by place. */
const COLUMNS: [heading: Phrase, cell: (member: Member, room: Room, lang: Lang) => Cell][] = [
  [{ en: "Rank", es: "Puesto", ca: "Lloc" }, ({ rank }) => rank],
  [{ en: "Name", es: "Nombre", ca: "Nom" }, ({ name }) => name],
  [{ en: "Points", es: "Puntos", ca: "Punts" }, ({ points }) => points],
  [{ en: "Wins", es: "Victorias", ca: "Victòries" }, ({ wins }) => wins],
  [{ en: "Draws", es: "Empates", ca: "Empats" }, ({ draws }) => draws],
  [{ en: "Losses", es: "Derrotas", ca: "Derrotes" }, ({ losses }) => losses],
  [{ en: "Buchholz", es: "Buchholz", ca: "Buchholz" }, ({ buchholz }) => buchholz],
  [{ en: "Bot", es: "Bot", ca: "Bot" }, ({ bot }) => Number(bot ?? false)],
  [{ en: "Byes", es: "Descansos", ca: "Descansos" }, ({ byes }) => byes],
  [{ en: "Status", es: "Estado", ca: "Estat" }, ({ status }, _, lang) => STATUS_NAMES[status][lang]],
  [
    { en: "Host's decisions", es: "Resultados corregidos", ca: "Resultats corregits" },
    ({ id }, { matches }) =>
      matches.filter(({ overruled, members }) => overruled && members.includes(id)).length,
  ],
];

export function standingsCsv(room: Room, lang: Lang): string {
  const lines = room.members.map((member) => COLUMNS.map(([, cell]) => cell(member, room, lang)));
  return makeCsv([COLUMNS.map(([heading]) => heading[lang]), ...lines], lang);
}
