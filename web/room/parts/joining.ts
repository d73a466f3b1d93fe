// Joins a room as whoever is at this browser now, who may not be the one who was here before.
import type { Answer } from "../../../client/http.ts";
import { ownName } from "../../../client/rooms.ts";
import { fold } from "../../../words/vocabulary.ts";
import type { Room } from "../../../worker/api/contract.ts";
import { roomApi } from "../../api/live-room.ts";
import { asPlayer, namePlayer } from "../../api/player-account.ts";
import { forget, keptMatches } from "../../storage/matches.ts";
import { type KeptPlayer, keptPlayer, playersAside, setPlayerAside } from "../../storage/player.ts";
import { openDialog } from "../../ui/dialog.ts";
import { button, h, set } from "../../ui/dom.ts";
import { words } from "./words.ts";

/** Nothing if they back out. */
type Joined = Promise<Answer<{ room: Room }> | undefined>;

/** The room is read first, so that a wrong code makes and renames no player. */
export async function joinAs(code: string, name: string): Joined {
  const found = await readAsPlayer(code);
  if (!found.ok) return found;
  const seated = ownName(found.value.room);
  const returning = playersAside().find((player) => fold(player.name ?? "") === fold(name));
  if (returning && seated !== name) changePlayer(returning);
  else if (seated && seated !== name && !(await settleWho(seated, words.correct(name)))) return undefined;
  const player = await namePlayer(name);
  return player.ok ? roomApi.join({ code, token: player.value.token }) : player;
}

export async function rejoinWith(code: string, rejoinCode: string): Joined {
  const found = await readAsPlayer(code);
  if (!found.ok) return found;
  const seated = ownName(found.value.room);
  if (seated && !(await settleWho(seated, words.itIsMe))) return undefined;
  const rejoin = (): Promise<Answer<{ room: Room }>> =>
    asPlayer((token) => roomApi.rejoin({ code, token }, rejoinCode));
  const answer = await rejoin();
  if (answer.ok || answer.problem.code !== "already_a_member") return answer;
  changePlayer();
  return rejoin();
}

function readAsPlayer(code: string): Promise<Answer<{ room: Room }>> {
  return roomApi.read({ code, token: keptPlayer()?.token }, { brief: true });
}

/** Asks whether this is the member whom the browser has in the room, and changes player if not. False if unanswered. */
async function settleWho(seated: string, same: string): Promise<boolean> {
  const choices = [
    button(same, () => dialog.close("same")),
    button(words.someoneElse, () => dialog.close("other")),
  ];
  const dialog = openDialog(
    words.seatedAs(seated),
    h(
      "div",
      { class: "stack" },
      h("p", {}, words.keepsPlace(seated)),
      h("div", { class: "row" }, ...choices),
    ),
  );
  await new Promise((onclose) => set(dialog, { onclose }));
  if (dialog.returnValue === "other") changePlayer();
  return dialog.returnValue !== "";
}

/** The seats go with their player, whose token opens them again. */
function changePlayer(next?: KeptPlayer): void {
  for (const { id, claimed } of keptMatches()) if (claimed) forget(id);
  setPlayerAside(next);
}
