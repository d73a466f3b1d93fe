import type { Lang } from "../../../../words/language.ts";

const en = {
  howTo:
    'Type each answer in the order of the shots: "miss A1", "hit B2" or "sunk B3". Or "undo", or "help".',
  whichCells: 'Say where, as in "miss A1" or "hit B2 B3".',
  missAndHit: (cell: string): string => `${cell} is given both as a miss and as a hit.`,
  shotsRange: (most: number): string => `A salvo has 1 to ${most} shots.`,
  noMarks: "There is no mark to undo.",
};

export const SOLVE_WORDS: Record<Lang, typeof en> = {
  en,
  es: {
    howTo:
      'Escribe cada respuesta en el orden de los disparos: "agua A1", "tocado B2" o "hundido B3". O "deshacer", o "ayuda".',
    whichCells: 'Indica dónde, como en "agua A1" o "tocado B2 B3".',
    missAndHit: (cell) => `${cell} figura a la vez como agua y como tocado.`,
    shotsRange: (most) => `Una salva tiene de 1 a ${most} disparos.`,
    noMarks: "No hay ninguna marca que deshacer.",
  },
  ca: {
    howTo:
      'Escriu cada resposta en l\'ordre dels trets: "aigua A1", "tocat B2" o "enfonsat B3". O "desfer", o "ajuda".',
    whichCells: 'Indica on, com ara "aigua A1" o "tocat B2 B3".',
    missAndHit: (cell) => `${cell} consta alhora com a aigua i com a tocat.`,
    shotsRange: (most) => `Una salva té d'1 a ${most} trets.`,
    noMarks: "No hi ha cap marca per desfer.",
  },
};
