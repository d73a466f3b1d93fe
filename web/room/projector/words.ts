import { translated } from "../../ui/language.ts";

export const words = translated({
  en: {
    goTo: "Go to",
    typeCode: "and type the code",
    qr: "QR code of the room's address",
    loopback: "This address works on this computer alone. For other devices: sobremesa serve --host 0.0.0.0",
    nobody: "Names will appear here.",
    watch: "Watch",
    won: (name: string) => `${name} won`,
    drawn: "a draw",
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
    won: (name) => `ganó ${name}`,
    drawn: "empate",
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
    won: (name) => `ha guanyat ${name}`,
    drawn: "empat",
    more: (from, to, all) => `Partides ${from}–${to} de ${all}: mostra les següents`,
  },
});
