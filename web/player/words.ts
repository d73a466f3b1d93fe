import { translated } from "../ui/language.ts";

export const words = translated({
  en: {
    title: "Your player",
    who: "Who is playing?",
    name: "Name",
    nameHow: (most: number): string =>
      `Opponents and spectators see it. It is optional, and has up to ${most} characters.`,
    save: "Save",
    noName: "a player with no name",
    device: "Another device",
    deviceHow: "A link that works once opens your player, with your matches, on another device.",
    showLink: "Show a link",
    recovery: "Recovery code",
    recoveryHow:
      "It brings your player back if this browser forgets them, as Safari does after seven days without a visit.",
    makeCode: "Make my recovery code",
    renewCode: "Make a new code",
    haveCode: "Use a recovery code",
    openPlayer: "Open my player",
    lastingLink:
      "Anyone can open that link again from this browser's history, until you make a recovery code.",
    opened: "Your player is now in this browser too.",
    switchTo: (name: string): string => `Play here as ${name}?`,
    replaces: (name: string): string =>
      `This browser will forget ${name} and their matches. Only their recovery code brings them back.`,
    takesSeats: "The matches in this browser will go to that player. Go on only if that player is you.",
    switch: "Use that player",
    cancel: "Cancel",
    shared: "A shared computer?",
    forgetHow:
      "One click takes your player, your matches and your settings out of this browser. Only your recovery code brings your player back.",
    forget: "Forget me here",
    sureToForget: "Give up the rooms that you host?",
    hosted: (rooms: string): string =>
      `This browser will no longer control ${rooms}. Only a room's recovery code brings its controls back.`,
    forgotten: "This browser has forgotten you.",
    delete: "Delete my player",
    seatsGo: "This browser also gives up its seats.",
    deletedElsewhere: "The player in this browser had been deleted. Your next match makes a new one.",
  },
  es: {
    title: "Tu jugador",
    who: "¿Quién juega?",
    name: "Nombre",
    nameHow: (most) => `Lo ven tus rivales y el público. Es opcional y tiene hasta ${most} caracteres.`,
    save: "Guardar",
    noName: "un jugador sin nombre",
    device: "Otro dispositivo",
    deviceHow: "Un enlace de un solo uso abre tu jugador, con tus partidas, en otro dispositivo.",
    showLink: "Mostrar un enlace",
    recovery: "Código de recuperación",
    recoveryHow:
      "Te devuelve tu jugador si este navegador lo olvida, como hace Safari tras siete días sin visitas.",
    makeCode: "Crear mi código de recuperación",
    renewCode: "Crear un código nuevo",
    haveCode: "Usar un código de recuperación",
    openPlayer: "Abrir mi jugador",
    lastingLink:
      "Cualquiera puede volver a abrir ese enlace desde el historial de este navegador, hasta que crees un código de recuperación.",
    opened: "Tu jugador ya está también en este navegador.",
    switchTo: (name) => `¿Jugar aquí como ${name}?`,
    replaces: (name) =>
      `Este navegador olvidará a ${name} y sus partidas. Solo vuelven con su código de recuperación.`,
    takesSeats: "Las partidas de este navegador pasarán a ese jugador. Sigue solo si eres tú.",
    switch: "Usar ese jugador",
    cancel: "Cancelar",
    shared: "¿Ordenador compartido?",
    forgetHow:
      "Un clic quita de este navegador tu jugador, tus partidas y tus opciones. Tu jugador solo vuelve con tu código de recuperación.",
    forget: "Olvidarme aquí",
    sureToForget: "¿Dejar las salas que organizas?",
    hosted: (rooms) =>
      `Este navegador dejará de controlar ${rooms}. Los controles de una sala solo vuelven con su código de recuperación.`,
    forgotten: "Este navegador te ha olvidado.",
    delete: "Borrar mi jugador",
    seatsGo: "Este navegador también deja sus partidas.",
    deletedElsewhere: "El jugador de este navegador se había borrado. Tu próxima partida crea otro.",
  },
  ca: {
    title: "El teu jugador",
    who: "Qui juga?",
    name: "Nom",
    nameHow: (most) => `El veuen els rivals i el públic. És opcional i té fins a ${most} caràcters.`,
    save: "Desa",
    noName: "un jugador sense nom",
    device: "Un altre dispositiu",
    deviceHow: "Un enllaç d'un sol ús obre el teu jugador, amb les teves partides, en un altre dispositiu.",
    showLink: "Mostra un enllaç",
    recovery: "Codi de recuperació",
    recoveryHow:
      "Et torna el jugador si aquest navegador l'oblida, com fa Safari després de set dies sense visites.",
    makeCode: "Crea el meu codi de recuperació",
    renewCode: "Crea un codi nou",
    haveCode: "Fes servir un codi de recuperació",
    openPlayer: "Obre el meu jugador",
    lastingLink:
      "Qualsevol pot tornar a obrir aquest enllaç des de l'historial d'aquest navegador, fins que creïs un codi de recuperació.",
    opened: "El teu jugador ja és també en aquest navegador.",
    switchTo: (name) => `Vols jugar aquí com a ${name}?`,
    replaces: (name) =>
      `Aquest navegador oblidarà ${name} i les seves partides. Només tornen amb el seu codi de recuperació.`,
    takesSeats: "Les partides d'aquest navegador passaran a aquest jugador. Continua només si ets tu.",
    switch: "Fes servir aquest jugador",
    cancel: "Cancel·la",
    shared: "Ordinador compartit?",
    forgetHow:
      "Un clic treu d'aquest navegador el teu jugador, les partides i les opcions. El jugador només torna amb el teu codi de recuperació.",
    forget: "Oblida'm aquí",
    sureToForget: "Vols deixar les sales que organitzes?",
    hosted: (rooms) =>
      `Aquest navegador deixarà de controlar ${rooms}. Els controls d'una sala només tornen amb el seu codi de recuperació.`,
    forgotten: "Aquest navegador t'ha oblidat.",
    delete: "Esborra el meu jugador",
    seatsGo: "Aquest navegador també deixa les seves partides.",
    deletedElsewhere: "El jugador d'aquest navegador s'havia esborrat. La propera partida en crea un altre.",
  },
});
