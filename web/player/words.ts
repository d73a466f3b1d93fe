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
    deviceHow:
      "A secret link opens your player, with your matches, anywhere else. Keep a copy: Safari clears a site's data after seven days without a visit.",
    showLink: "Show my secret link",
    link: "Your secret link",
    qr: "QR code of your secret link",
    opened: "Your player is now in this browser too.",
    badLink: "That link opens no player. It may be cut short, or its player deleted.",
    switchTo: (name: string): string => `Play here as ${name}?`,
    replaces: (name: string): string =>
      `This browser will forget ${name} and their matches. Only their own secret link brings them back.`,
    takesSeats: "The matches in this browser will go to that player. Go on only if the link is your own.",
    switch: "Use the link's player",
    cancel: "Cancel",
    shared: "A shared computer?",
    forgetHow:
      "One click takes your player and your seats out of this browser. Only your secret link brings them back.",
    forget: "Forget me here",
    sureToForget: "Give up the rooms that you host?",
    hosted: (rooms: string): string =>
      `This browser will no longer control ${rooms}. Only the host's link brings a room's controls back.`,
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
    deviceHow:
      "Un enlace secreto abre tu jugador, con tus partidas, en cualquier otro sitio. Guarda una copia: Safari borra los datos de una web tras siete días sin visitarla.",
    showLink: "Mostrar mi enlace secreto",
    link: "Tu enlace secreto",
    qr: "Código QR de tu enlace secreto",
    opened: "Tu jugador ya está también en este navegador.",
    badLink: "Ese enlace no abre ningún jugador. Puede que esté cortado, o que el jugador se haya borrado.",
    switchTo: (name) => `¿Jugar aquí como ${name}?`,
    replaces: (name) =>
      `Este navegador olvidará a ${name} y sus partidas. Solo vuelven con su propio enlace secreto.`,
    takesSeats: "Las partidas de este navegador pasarán a ese jugador. Sigue solo si el enlace es tuyo.",
    switch: "Usar el jugador del enlace",
    cancel: "Cancelar",
    shared: "¿Ordenador compartido?",
    forgetHow:
      "Un clic quita de este navegador tu jugador y tus partidas. Solo vuelven con tu enlace secreto.",
    forget: "Olvidarme aquí",
    sureToForget: "¿Dejar las salas que organizas?",
    hosted: (rooms) =>
      `Este navegador dejará de controlar ${rooms}. Los controles de una sala solo vuelven con su enlace de control.`,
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
    deviceHow:
      "Un enllaç secret obre el teu jugador, amb les teves partides, a qualsevol altre lloc. Guarda'n una còpia: Safari esborra les dades d'un web després de set dies sense visitar-lo.",
    showLink: "Mostra el meu enllaç secret",
    link: "El teu enllaç secret",
    qr: "Codi QR del teu enllaç secret",
    opened: "El teu jugador ja és també en aquest navegador.",
    badLink: "Aquest enllaç no obre cap jugador. Potser està tallat, o el jugador s'ha esborrat.",
    switchTo: (name) => `Vols jugar aquí com a ${name}?`,
    replaces: (name) =>
      `Aquest navegador oblidarà ${name} i les seves partides. Només tornen amb el seu enllaç secret.`,
    takesSeats:
      "Les partides d'aquest navegador passaran a aquest jugador. Continua només si l'enllaç és teu.",
    switch: "Fes servir el jugador de l'enllaç",
    cancel: "Cancel·la",
    shared: "Ordinador compartit?",
    forgetHow:
      "Un clic treu d'aquest navegador el teu jugador i les teves partides. Només tornen amb el teu enllaç secret.",
    forget: "Oblida'm aquí",
    sureToForget: "Vols deixar les sales que organitzes?",
    hosted: (rooms) =>
      `Aquest navegador deixarà de controlar ${rooms}. Els controls d'una sala només tornen amb el seu enllaç de control.`,
    forgotten: "Aquest navegador t'ha oblidat.",
    delete: "Esborra el meu jugador",
    seatsGo: "Aquest navegador també deixa les seves partides.",
    deletedElsewhere: "El jugador d'aquest navegador s'havia esborrat. La propera partida en crea un altre.",
  },
});
