import type { Lang } from "../../words/language.ts";

const en = {
  outOfRange: (flag: string, least: number, most: number) =>
    `${flag} takes a number from ${least} to ${most}.`,
  cannotWrite: (path: string, cause: string) => `${path} cannot be written: ${cause}`,
  opening: (bots: number, matches: number, seed: string) =>
    `Bots: ${bots}. Matches a pair: ${matches}. To repeat this run: --seed ${seed}`,
  progress: (done: number, total: number) => `Played ${done} of ${total}`,
  partial: "Interrupted: these results are partial, and count only the matches that had ended.",
  matchHeading: (match: number, a: string, b: string) => `# Match ${match}: ${a} against ${b}`,
  firstFault: (name: string, cause: string) => `${name} forfeits. ${cause}`,
  faults: (name: string, count: number) => `${name}: faults like this one: ${count}`,
  /** In the order of the spreadsheet. */
  columns: {
    bot: "Bot",
    wins: "Wins",
    losses: "Losses",
    forfeits: "Forfeits",
    shots: "Shots",
    shotsError: "Standard error",
    moveMs: "ms a move",
    beats: "Beats by more than luck",
    fault: "First fault",
  },
  winsAgainst: (name: string) => `Wins against ${name}`,
  aboutShots: "Shots: the mean to sink the same random fleets, ± its standard error.",
  aboutCrossTable: "Each row's wins against each column. * The gap is more than luck.",
  beats: (winner: string, loser: string, score: string) => `${winner} beats ${loser} ${score}:`,
  moreThanLuck: "more than luck.",
  mayBeLuck: "that could be luck.",
  level: (a: string, b: string, each: number) => `${a} and ${b} are level, ${each}–${each}.`,
  saved: (folder: string) =>
    `The matches are in ${folder}. To replay one, run "sobremesa serve" and open it at /battleship/?start=replay`,
};

export const ARENA_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    outOfRange: (flag, least, most) => `${flag} admite un número de ${least} a ${most}.`,
    cannotWrite: (path, cause) => `No se puede escribir ${path}: ${cause}`,
    opening: (bots, matches, seed) =>
      `Bots: ${bots}. Partidas por pareja: ${matches}. Para repetir esta tanda: --seed ${seed}`,
    progress: (done, total) => `Jugadas ${done} de ${total}`,
    partial: "Interrumpido: estos resultados son parciales, y solo cuentan las partidas ya terminadas.",
    matchHeading: (match, a, b) => `# Partida ${match}: ${a} contra ${b}`,
    firstFault: (name, cause) => `${name} pierde por falta. ${cause}`,
    faults: (name, count) => `${name}: faltas como esta: ${count}`,
    columns: {
      bot: "Bot",
      wins: "Ganadas",
      losses: "Perdidas",
      forfeits: "Por falta",
      shots: "Disparos",
      shotsError: "Error típico",
      moveMs: "ms por jugada",
      beats: "Gana por algo más que suerte a",
      fault: "Primera falta",
    },
    winsAgainst: (name) => `Ganadas contra ${name}`,
    aboutShots: "Disparos: la media para hundir las mismas flotas al azar, ± su error típico.",
    aboutCrossTable: "Victorias de cada fila contra cada columna. * La diferencia es algo más que suerte.",
    beats: (winner, loser, score) => `${winner} gana a ${loser} por ${score}:`,
    moreThanLuck: "es algo más que suerte.",
    mayBeLuck: "puede ser suerte.",
    level: (a, b, each) => `${a} y ${b} empatan, ${each}–${each}.`,
    saved: (folder) =>
      `Las partidas están en ${folder}. Para ver una, ejecuta "sobremesa serve" y ábrela en /battleship/?start=replay`,
  },
  ca: {
    outOfRange: (flag, least, most) => `${flag} admet un nombre de ${least} a ${most}.`,
    cannotWrite: (path, cause) => `No es pot escriure ${path}: ${cause}`,
    opening: (bots, matches, seed) =>
      `Bots: ${bots}. Partides per parella: ${matches}. Per repetir aquesta tanda: --seed ${seed}`,
    progress: (done, total) => `Jugades ${done} de ${total}`,
    partial: "Interromput: aquests resultats són parcials, i només compten les partides ja acabades.",
    matchHeading: (match, a, b) => `# Partida ${match}: ${a} contra ${b}`,
    firstFault: (name, cause) => `${name} perd per falta. ${cause}`,
    faults: (name, count) => `${name}: faltes com aquesta: ${count}`,
    columns: {
      bot: "Bot",
      wins: "Guanyades",
      losses: "Perdudes",
      forfeits: "Per falta",
      shots: "Trets",
      shotsError: "Error estàndard",
      moveMs: "ms per jugada",
      beats: "Guanya per més que sort a",
      fault: "Primera falta",
    },
    winsAgainst: (name) => `Guanyades contra ${name}`,
    aboutShots: "Trets: la mitjana per enfonsar les mateixes flotes a l'atzar, ± l'error estàndard.",
    aboutCrossTable: "Victòries de cada fila contra cada columna. * La diferència és més que sort.",
    beats: (winner, loser, score) => `${winner} guanya ${loser} per ${score}:`,
    moreThanLuck: "és més que sort.",
    mayBeLuck: "pot ser sort.",
    level: (a, b, each) => `${a} i ${b} empaten, ${each}–${each}.`,
    saved: (folder) =>
      `Les partides són a ${folder}. Per veure'n una, executa "sobremesa serve" i obre-la a /battleship/?start=replay`,
  },
};
