import { parseUrl } from "../../../client/links.ts";
import { parseRoomCode } from "../../../engine/room-code.ts";
import { YOUR_NAME } from "../../../words/rooms.ts";
import type { Room } from "../../../worker/api/contract.ts";
import { keptPlayer } from "../../storage/player.ts";
import { keepRoom } from "../../storage/rooms.ts";
import { fill, h } from "../../ui/dom.ts";
import { explainRefusal, textField } from "../../ui/fields.ts";
import { lang } from "../../ui/language.ts";
import { joinAs, rejoinWith } from "./joining.ts";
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
  const rejoinCode = textField(
    words.rejoinCode,
    {
      autocapitalize: "characters",
      spellcheck: "false",
      oninput: () => (name.input.required = !rejoinCode.value()),
    },
    words.rejoinNote,
  );
  const rejoining = h("details", {}, h("summary", {}, words.rejoin), rejoinCode.element);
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
    const answer = await (rejoinCode.value()
      ? rejoinWith(parsed, rejoinCode.value())
      : joinAs(parsed, name.value()));
    sending = false;
    if (!answer) return;
    if (answer.ok) {
      rejoinCode.input.value = "";
      keepRoom(answer.value.room);
      return joined(answer.value.room);
    }
    const { problem } = answer;
    rejoining.open ||= problem.code === "name_taken";
    if (problem.code === "name_taken") refuse(`${problem.detail} ${words.ifYours}`, name);
    else if (problem.code === "wrong_rejoin_code") refuse(problem.detail, rejoinCode);
    else if (problem.code === "no_such_room") refuse(problem.detail, code);
    else fill(fault, explainRefusal(form, problem));
  };
  const form = h(
    "form",
    { class: "stack", onsubmit },
    !known && code.element,
    name.element,
    fault,
    rejoining,
    h("button", { type: "submit", class: "button primary" }, words.join),
  );
  return form;
}

/** People paste the room's link too. */
function readCode(text: string): string | undefined {
  return parseRoomCode(parseUrl(text)?.searchParams.get("code") ?? text);
}
