// What the host can do about one member: change a result, move them to another device, remove them and bring them back.
import type { RoomTicket } from "../../../client/rooms.ts";
import { decimal } from "../../../words/numbers.ts";
import { labelPlayer } from "../../../words/players.ts";
import { explainRejoinCode, HOST_QUESTIONS, NOBODY_REMOVED } from "../../../words/rooms.ts";
import { describeMatch, describeScore, nameMatch } from "../../../words/standings.ts";
import type { Member, Room, RoomMatch } from "../../../worker/api/contract.ts";
import { roomApi } from "../../api/live-room.ts";
import { openDialog } from "../../ui/dialog.ts";
import { button, type Child, h } from "../../ui/dom.ts";
import { isSecondClick } from "../../ui/double-clicks.ts";
import { toast } from "../../ui/feedback.ts";
import { lang, translated } from "../../ui/language.ts";
import { describePoints } from "../parts/standings.ts";
import { agrees, report } from "./asking.ts";

const words = translated({
  en: {
    change: "Change the result",
    changeDetail: "The standings show it as your decision. The match's record stays as it was.",
    rejoinCode: "Move to another device",
    where: "They open the room there, and press “I was playing on another device”.",
    bringBack: "Bring back",
    removed: "Undo a removal",
    removedDetail:
      "They get their name and points back. A match that the removal ended stays lost, unless you change its result.",
  },
  es: {
    change: "Cambiar el resultado",
    changeDetail: "La clasificación lo muestra como decisión tuya. El acta de la partida no cambia.",
    rejoinCode: "Pasar a otro aparato",
    where: "Allí abre la sala y pulsa «Estaba jugando en otro aparato».",
    bringBack: "Readmitir a",
    removed: "Readmitir a alguien",
    removedDetail:
      "Recupera su nombre y sus puntos. La partida que perdió al salir sigue perdida, salvo que cambies el resultado.",
  },
  ca: {
    change: "Canvia el resultat",
    changeDetail: "La classificació el mostra com a decisió teva. L'acta de la partida no canvia.",
    rejoinCode: "Passa a un altre aparell",
    where: "Allà obre la sala i prem «Jugava en un altre aparell».",
    bringBack: "Readmet",
    removed: "Readmet algú",
    removedDetail:
      "Recupera el nom i els punts. La partida que va perdre en sortir continua perduda, si no en canvies el resultat.",
  },
});

export function openMember(ticket: RoomTicket, room: Room, member: Member): void {
  const name = labelPlayer(member, lang);
  const question = HOST_QUESTIONS[lang].remove(name);
  const remove = async (): Promise<void> => {
    if (await agrees(question)) await report(roomApi.removeMember(ticket, member.id));
  };
  const ended = room.matches.filter(
    ({ status, members }) => status === "ended" && members.includes(member.id),
  );
  openSheet(
    name,
    room.round > 0 && h("p", {}, `${describePoints(member.points)}, Buchholz ${decimal(member.buchholz)}`),
    ...ended.map((match) =>
      h(
        "div",
        { class: "row" },
        h("span", {}, describeMatch(match, room.members, lang)),
        choice(words.change, () => openResult(ticket, room, match)),
      ),
    ),
    h(
      "div",
      { class: "row" },
      member.name !== null &&
        room.status !== "ended" &&
        choice(words.rejoinCode, () => showRejoinCode(ticket, member)),
      member.status === "removed"
        ? choice(words.removed, () => openRemoved(ticket))
        : choice(question.action, remove),
    ),
  );
}

function openResult(ticket: RoomTicket, { members }: Room, match: RoomMatch): void {
  const results = [...match.members, null].map((winner) =>
    choice(describeScore({ winner }, members, lang), () =>
      report(roomApi.overrule(ticket, match.id, winner)),
    ),
  );
  openSheet(nameMatch(match, members, lang), h("p", {}, words.changeDetail), ...results);
}

async function showRejoinCode(ticket: RoomTicket, member: Member): Promise<void> {
  const issued = await report(roomApi.issueRejoinCode(ticket, member.id));
  if (!issued) return;
  openSheet(
    words.rejoinCode,
    h("p", { class: "rejoin-code" }, issued.rejoinCode),
    h("p", {}, `${explainRejoinCode(labelPlayer(member, lang), lang)} ${words.where}`),
  );
}

export async function openRemoved(ticket: RoomTicket): Promise<void> {
  const removed = await report(roomApi.removedMembers(ticket));
  if (!removed) return;
  if (removed.members.length === 0) return toast(NOBODY_REMOVED[lang]);
  const choices = removed.members.map((member) =>
    choice(`${words.bringBack} ${labelPlayer(member, lang)}`, () =>
      report(roomApi.restoreMember(ticket, member.id)),
    ),
  );
  openSheet(words.removed, h("p", {}, words.removedDetail), ...choices);
}

/** One at a time, though it is asked for twice. */
function openSheet(title: string, ...content: Child[]): void {
  closeSheet();
  openDialog(title, h("div", { class: "stack" }, ...content)).classList.add("sheet");
}

function closeSheet(): void {
  document.querySelector<HTMLDialogElement>("dialog.sheet[open]")?.close();
}

/** It closes its sheet, so that the host sees what comes of it. */
function choice(label: string, act: () => unknown): HTMLElement {
  return button(label, () => {
    if (isSecondClick()) return;
    closeSheet();
    act();
  });
}
