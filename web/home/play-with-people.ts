import { type Child, h } from "../ui/dom.ts";
import { translated } from "../ui/language.ts";
import { roomLinks } from "../ui/room-links.ts";

const words = translated({
  en: {
    room: "A class or a party?",
    roomHow: "A Battleship tournament from one code on the projector.",
    join: "Join a room",
    host: "Host a room",
    stranger: "Nobody around?",
    strangerHow: "Battleship against whoever else is looking: five ships, 30 s a turn.",
    quick: "Quick match",
    friend: "One screen for two",
    friendHow: "Battleship, passing the device. A screen between turns hides both fleets.",
    together: "Play on this device",
    bots: "Rather program it?",
    botsHow: "Write a Battleship bot here, in JavaScript or Python, and beat five bosses.",
    workshop: "Bot workshop",
    paper: "Playing on paper?",
    paperHow: "Mark your Battleship shots, and see where to fire next.",
    solver: "Solver",
  },
  es: {
    room: "¿Una clase o una fiesta?",
    roomHow: "Un torneo de Hundir la flota con un solo código en el proyector.",
    join: "Entrar en una sala",
    host: "Organizar una sala",
    stranger: "¿No hay nadie cerca?",
    strangerHow: "Hundir la flota contra quien esté buscando rival: cinco barcos, 30 s por turno.",
    quick: "Partida rápida",
    friend: "Una pantalla para dos",
    friendHow: "Hundir la flota pasándoos el dispositivo. Entre turnos, las dos flotas se tapan.",
    together: "Jugar en este dispositivo",
    bots: "¿Prefieres programarlo?",
    botsHow: "Escribe aquí un bot de Hundir la flota, en JavaScript o Python, y gana a cinco jefes.",
    workshop: "Taller de bots",
    paper: "¿Juegas en papel?",
    paperHow: "Marca tus disparos de Hundir la flota y mira dónde tirar.",
    solver: "Asistente",
  },
  ca: {
    room: "Una classe o una festa?",
    roomHow: "Un torneig d'Enfonsar la flota amb un sol codi al projector.",
    join: "Entra en una sala",
    host: "Organitza una sala",
    stranger: "No hi ha ningú a prop?",
    strangerHow: "Enfonsar la flota contra qui estigui buscant rival: cinc vaixells, 30 s per torn.",
    quick: "Partida ràpida",
    friend: "Una pantalla per a dos",
    friendHow: "Enfonsar la flota passant-vos el dispositiu. Entre torns, les dues flotes es tapen.",
    together: "Juga en aquest dispositiu",
    bots: "Prefereixes programar-ho?",
    botsHow: "Escriu aquí un bot d'Enfonsar la flota, en JavaScript o Python, i guanya cinc rivals.",
    workshop: "Taller de bots",
    paper: "Jugues en paper?",
    paperHow: "Marca els teus trets d'Enfonsar la flota i mira on disparar.",
    solver: "Assistent",
  },
});

function card(title: string, how: string, ...ways: Child[]): HTMLElement {
  return h(
    "article",
    { class: "panel" },
    h("h2", {}, title),
    h("p", {}, how),
    h("div", { class: "starts" }, ...ways),
  );
}

function start(name: string, label: string): HTMLElement {
  return h("a", { class: "button", href: `/battleship/?start=${name}`, rel: "nofollow" }, label);
}

/** The ways to find someone to play with. */
export function playWithPeople(): HTMLElement {
  return h(
    "div",
    { class: "with-people" },
    card(
      words.room,
      words.roomHow,
      h("a", { class: "button", href: "/room/" }, words.join),
      h("a", { class: "button", href: "/room/?start=host" }, words.host),
      roomLinks(),
    ),
    card(words.stranger, words.strangerHow, start("quick", words.quick)),
    card(words.friend, words.friendHow, start("together", words.together)),
    card(words.paper, words.paperHow, start("solver", words.solver)),
    card(words.bots, words.botsHow, h("a", { class: "button", href: "/bots/" }, words.workshop)),
  );
}
