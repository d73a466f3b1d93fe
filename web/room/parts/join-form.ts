import type { Answer } from "../../../client/http.ts";
import { parseUrl } from "../../../client/links.ts";
import { parseRoomCode } from "../../../engine/room-code.ts";
import { YOUR_NAME } from "../../../words/rooms.ts";
import type { Room } from "../../../worker/api/contract.ts";
import { roomApi } from "../../api/live-room.ts";
import { namePlayer } from "../../api/player-account.ts";
import { keptPlayer } from "../../storage/player.ts";
import { keepRoom } from "../../storage/rooms.ts";
import { fill, h } from "../../ui/dom.ts";
import { explainRefusal, textField } from "../../ui/fields.ts";
import { lang } from "../../ui/language.ts";
import { words } from "./words.ts";

interface JoinForm {
  /** With none, the form asks for it. */
  code?: string;
  typed?: string;
  fault?: string;
  joined(room: Room): void;
}

export function joinForm({ code: known, typed = known, fault: firstFault, joined }: JoinForm): HTMLElement {
  const code = textField(words.code, {
    class: "code",
    value: typed,
    required: true,
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const name = textField(
    YOUR_NAME[lang],
    { value: keptPlayer()?.name, required: true, autocomplete: "nickname", "data-field": "name" },
    words.nameNote,
  );
  const fault = h("p", { class: "fault", role: "alert" }, firstFault);
  const refuse = (why: string, { input }: typeof name): void => {
    fill(fault, why);
    input.focus();
  };
  let sending = false;
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (sending) return;
    const parsed = readCode(code.value());
    if (!parsed) return refuse(words.notACode, code);
    fill(fault);
    sending = true;
    const answer = await join(parsed, name.value());
    sending = false;
    if (answer.ok) {
      keepRoom(answer.value.room);
      return joined(answer.value.room);
    }
    const { problem } = answer;
    if (problem.code === "name_taken") refuse(`${problem.detail} ${words.ifYours}`, name);
    else if (problem.code === "no_such_room") refuse(problem.detail, code);
    else fill(fault, explainRefusal(form, problem));
  };
  const form = h(
    "form",
    { class: "stack", onsubmit },
    !known && code.element,
    name.element,
    fault,
    h("button", { type: "submit", class: "button primary" }, words.join),
  );
  return form;
}

/** People paste the room's link too. */
function readCode(text: string): string | undefined {
  return parseRoomCode(parseUrl(text)?.searchParams.get("code") ?? text);
}

/** The code is tried first, so that a wrong one makes and renames no player. */
async function join(code: string, name: string): Promise<Answer<{ room: Room }>> {
  const found = await roomApi.read({ code }, { brief: true });
  if (!found.ok) return found;
  const player = await namePlayer(name);
  return player.ok ? roomApi.join({ code, token: player.value.token }) : player;
}
