import { translated } from "../ui/language.ts";

export const words = translated({
  en: {
    title: "Progress",
    csv: "Download your matches (CSV)",
    wins: "Wins",
    noWins: "Sink a whole fleet, and this will show how many shots it took.",
    rules: "Board and fleet",
    chart: (shots: string): string => `Shots in each win, oldest first: ${shots}`,
    chartKey: "A dot for each win: lower is better. The dashed line is the hard CPU's mean on random fleets.",
    board: "Board",
    matches: (count: number): string => `Matches: ${count}. Stronger colour is more often.`,
    byHand: "Only fleets that you lay out yourself count.",
    mostOften: (cells: string): string => `Most often: ${cells}`,
  },
  es: {
    title: "Progreso",
    csv: "Descargar tus partidas (CSV)",
    wins: "Victorias",
    noWins: "Hunde una flota entera y aquí verás cuántos disparos te costó.",
    rules: "Tablero y flota",
    chart: (shots) => `Disparos en cada victoria, de antes a ahora: ${shots}`,
    chartKey:
      "Un punto por victoria: cuanto más abajo, mejor. La línea de trazos es la media de la CPU difícil con flotas al azar.",
    board: "Tablero",
    matches: (count) => `Partidas: ${count}. A más color, más veces.`,
    byHand: "Solo cuentan las flotas que colocas tú.",
    mostOften: (cells) => `Sobre todo: ${cells}`,
  },
  ca: {
    title: "Progrés",
    csv: "Baixa les teves partides (CSV)",
    wins: "Victòries",
    noWins: "Enfonsa una flota sencera i aquí veuràs quants trets t'ha costat.",
    rules: "Tauler i flota",
    chart: (shots) => `Trets a cada victòria, d'abans a ara: ${shots}`,
    chartKey:
      "Un punt per victòria: com més avall, millor. La línia de traços és la mitjana de la CPU difícil amb flotes a l'atzar.",
    board: "Tauler",
    matches: (count) => `Partides: ${count}. Com més color, més vegades.`,
    byHand: "Només compten les flotes que col·loques tu.",
    mostOften: (cells) => `Sobretot: ${cells}`,
  },
});
