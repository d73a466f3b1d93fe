import { translated } from "../ui/language.ts";

export const words = translated({
  en: {
    invite: "Invite a friend",
    inviteHow: "Send this link, or let them scan the code. It seats one player, with no account.",
    inviteLink: "Invitation link",
    watchLink: "Link for spectators",
    qr: "QR code of the invitation link",
    showQr: "Show the QR code",
    copy: "Copy",
    share: "Share",
    copied: "Link copied.",
    copyByHand: "The link is selected: copy it from there.",
    loopback:
      "This address works on this computer alone. For other devices, open the page by its network address.",
  },
  es: {
    invite: "Invita a un amigo",
    inviteHow: "Envía este enlace, o que escanee el código. Vale para una persona, sin registrarse.",
    inviteLink: "Enlace de invitación",
    watchLink: "Enlace para espectadores",
    qr: "Código QR del enlace de invitación",
    showQr: "Mostrar el código QR",
    copy: "Copiar",
    share: "Compartir",
    copied: "Enlace copiado.",
    copyByHand: "El enlace está seleccionado: cópialo desde ahí.",
    loopback:
      "Esta dirección solo vale en este ordenador. Para otros aparatos, abre la página por su dirección de red.",
  },
  ca: {
    invite: "Convida un amic",
    inviteHow: "Envia aquest enllaç, o que escanegi el codi. Val per a una persona, sense registrar-se.",
    inviteLink: "Enllaç d'invitació",
    watchLink: "Enllaç per a espectadors",
    qr: "Codi QR de l'enllaç d'invitació",
    showQr: "Mostra el codi QR",
    copy: "Copia",
    share: "Comparteix",
    copied: "Enllaç copiat.",
    copyByHand: "L'enllaç està seleccionat: copia'l des d'aquí.",
    loopback:
      "Aquesta adreça només val en aquest ordinador. Per a altres aparells, obre la pàgina per l'adreça de xarxa.",
  },
});
