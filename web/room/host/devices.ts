// Taking a room's controls to another device, and getting them back.
import { renewRecovery } from "../../../client/recovery.ts";
import type { RoomTicket } from "../../../client/rooms.ts";
import { parseRoomCode } from "../../../engine/room-code.ts";
import { SURE_TO_RENEW } from "../../../words/players.ts";
import { roomApi } from "../../api/live-room.ts";
import { showPass, showRecoveryCode } from "../../match/share-secrets.ts";
import { keepRoom, keptRoom, openAsHost, roomAddress } from "../../storage/rooms.ts";
import { askFirst } from "../../ui/dialog.ts";
import { button, h } from "../../ui/dom.ts";
import { isSecondClick } from "../../ui/double-clicks.ts";
import { refuseField, textField } from "../../ui/fields.ts";
import { openForm } from "../../ui/form-dialog.ts";
import { lang, translated } from "../../ui/language.ts";
import { words as shared } from "../parts/words.ts";

const words = translated({
  en: {
    recoveryHow: "A recovery code brings the controls back if this browser loses them.",
    makeCode: "Make a recovery code",
    roomCode: "Room code",
    recoveryCode: "Recovery code",
    open: "Open the controls",
  },
  es: {
    recoveryHow: "Un código de recuperación te devuelve los controles si este navegador los pierde.",
    makeCode: "Crear un código de recuperación",
    roomCode: "Código de la sala",
    recoveryCode: "Código de recuperación",
    open: "Abrir los controles",
  },
  ca: {
    recoveryHow: "Un codi de recuperació et torna els controls si aquest navegador els perd.",
    makeCode: "Crea un codi de recuperació",
    roomCode: "Codi de la sala",
    recoveryCode: "Codi de recuperació",
    open: "Obre els controls",
  },
});

export function showHostLink(title: string, host: RoomTicket): Promise<void> {
  const renew = button(
    words.makeCode,
    async () => {
      const question = { ...SURE_TO_RENEW[lang], action: words.makeCode, stay: shared.cancel };
      if (!isSecondClick() && (await askFirst(question))) await renewRecoveryCode(host);
    },
    "quiet",
  );
  return showPass(
    title,
    roomAddress(host.code),
    roomApi.pass(host),
    h("small", {}, words.recoveryHow),
    renew,
  );
}

async function renewRecoveryCode({ code, token }: RoomTicket): Promise<void> {
  const renewing = renewRecovery(
    keptRoom(code).hostToken ?? (token as string),
    (own) => roomApi.renewRecoveryCode({ code, token: own }),
    (next) => keepRoom(keptRoom(code), next),
  );
  const dialog = await showRecoveryCode(renewing);
  const { hostToken } = keptRoom(code);
  // The controls on show still have the token that was replaced.
  if (hostToken && hostToken !== token)
    dialog?.addEventListener("close", () => openAsHost(keptRoom(code), hostToken));
}

export function askForControls(): void {
  const room = textField(words.roomCode, { required: true, autocapitalize: "characters" });
  const secret = textField(words.recoveryCode, {
    required: true,
    autocapitalize: "characters",
    spellcheck: "false",
  });
  openForm({
    title: shared.recoverRoom,
    action: words.open,
    fields: h("div", { class: "stack" }, room.element, secret.element),
    read: () => parseRoomCode(room.value()) ?? refuseField(room, shared.notACode),
    async send(code) {
      const opened = await roomApi.open(code, secret.value());
      if (opened.ok) openAsHost({ code }, opened.value.token);
      return opened;
    },
  });
}
