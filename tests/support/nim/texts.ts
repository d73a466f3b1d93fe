const STICKS = { en: "sticks", es: "palillos", ca: "escuradents" };
const TAKEN = { en: "Taken", es: "Retirados", ca: "Retirats" };

export const texts = {
  title: { en: "Nim", es: "Nim", ca: "Nim" },
  reasons: { last_stick: { en: "last stick", es: "último palillo", ca: "últim escuradents" } },
  seatName: (seat) => ({ en: `Player ${seat + 1}`, es: `Jugador ${seat + 1}`, ca: `Jugador ${seat + 1}` }),
  summary: ({ sticks }, lang) => `${sticks} ${STICKS[lang]}`,
  event: ({ count }, { lang }) => [`${TAKEN[lang]}: ${count}`],
};
