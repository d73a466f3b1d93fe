import { translated } from "../../ui/language.ts";

export const words = translated({
  en: {
    goTo: "Go to",
    typeCode: "and type the code",
    qr: "QR code of the room's address",
    loopback: "This address works on this computer alone. For other devices: sobremesa serve --host 0.0.0.0",
    nobody: "Names will appear here.",
    watch: "Watch",
    morePlaces: (from: number, to: number, all: number) => `Places ${from}–${to} of ${all}: show the next`,
    more: (from: number, to: number, all: number) => `Matches ${from}–${to} of ${all}: show the next`,
  },
  es: {
    goTo: "Entra en",
    typeCode: "y escribe el código",
    qr: "Código QR de la dirección de la sala",
    loopback:
      "Esta dirección solo vale en este ordenador. Para otros aparatos: sobremesa serve --host 0.0.0.0",
    nobody: "Aquí aparecerán los nombres.",
    watch: "Mirar",
    morePlaces: (from, to, all) => `Puestos ${from}–${to} de ${all}: ver los siguientes`,
    more: (from, to, all) => `Partidas ${from}–${to} de ${all}: ver las siguientes`,
  },
  ca: {
    goTo: "Entra a",
    typeCode: "i escriu el codi",
    qr: "Codi QR de l'adreça de la sala",
    loopback:
      "Aquesta adreça només val en aquest ordinador. Per a altres aparells: sobremesa serve --host 0.0.0.0",
    nobody: "Aquí apareixeran els noms.",
    watch: "Mira",
    morePlaces: (from, to, all) => `Llocs ${from}–${to} de ${all}: mostra els següents`,
    more: (from, to, all) => `Partides ${from}–${to} de ${all}: mostra les següents`,
  },
});
