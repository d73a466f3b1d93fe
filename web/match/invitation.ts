import { randomKey } from "../../client/api.ts";
import type { GameTypes } from "../../engine/game.ts";
import type { Match } from "../../worker/api/contract.ts";
import { keep, keptMatch } from "../storage/matches.ts";
import { keptPlayer } from "../storage/player.ts";
import { button, set } from "../ui/dom.ts";
import { toast } from "../ui/feedback.ts";
import { translated } from "../ui/language.ts";
import { notice } from "../ui/notice.ts";
import type { Runner } from "./runner-types.ts";
import { words as shared } from "./words.ts";

const words = translated({
  en: {
    invited: "A friend has saved you a seat",
    invitedBy: (name: string): string => `${name} has saved you a seat`,
    how: "There is nothing to sign up for. Sit down and play.",
    join: "Take the seat",
    taken: "This seat is taken",
    used: "An invitation seats one player, and this one is no longer open. You can still watch.",
    calledOff: "This invitation was cancelled",
    askAgain: "The match was never played. Ask your friend for a new link.",
    over: "This match is over",
    seeResult: "You can still see how it went.",
  },
  es: {
    invited: "Te han guardado un sitio",
    invitedBy: (name) => `${name} te ha guardado un sitio`,
    how: "No hay que registrarse. Siéntate y juega.",
    join: "Sentarme a jugar",
    taken: "Este sitio está ocupado",
    used: "Una invitación vale para una persona, y esta ya no está abierta. Aún puedes mirar.",
    calledOff: "Esta invitación se ha cancelado",
    askAgain: "La partida no llegó a jugarse. Pide un enlace nuevo.",
    over: "Esta partida ha terminado",
    seeResult: "Aún puedes ver cómo fue.",
  },
  ca: {
    invited: "T'han guardat un lloc",
    invitedBy: (name) => `${name} t'ha guardat un lloc`,
    how: "No cal registrar-se. Seu i juga.",
    join: "Seu a jugar",
    taken: "Aquest lloc està ocupat",
    used: "Una invitació val per a una persona, i aquesta ja no és oberta. Encara pots mirar.",
    calledOff: "Aquesta invitació s'ha cancel·lat",
    askAgain: "La partida no es va arribar a jugar. Demana un enllaç nou.",
    over: "Aquesta partida s'ha acabat",
    seeResult: "Encara pots veure com va anar.",
  },
});

/** Opening the link takes nothing: only the button does. */
export function invitation<T extends GameTypes>(
  runner: Runner<T>,
  match: Match<T>,
  invite: string,
): HTMLElement {
  const { id } = match;
  const watch = button(shared.watch, () => {
    if (match.status === "waiting") keep(id, { unusedInvite: invite });
    runner.visit(id);
  });
  // With a key kept, the seat may be this browser's own, from a join whose answer was lost.
  if (match.status !== "waiting" && !keptMatch(id).joinKey) return closedNotice(match, watch);

  const join = async (): Promise<void> => {
    const { joinKey = randomKey() } = keptMatch(id);
    keep(id, { joinKey });
    runner.api.player = keptPlayer()?.token;
    const answer = await runner.api.join(id, invite, joinKey);
    if (!element.isConnected) return;
    if (answer.ok) return runner.sit(answer.value);
    // The seat went while this page was open, and the match says how.
    const now = answer.problem.status === 409 ? await runner.api.read({ id }) : undefined;
    if (!now?.ok) return toast(answer.problem.detail);
    keep(id, { joinKey: undefined });
    element.replaceWith(set(closedNotice(now.value.match, watch), { role: "alert" }));
  };
  const sender = match.players[0]?.name;
  const element = notice(
    sender ? words.invitedBy(sender) : words.invited,
    words.how,
    button(words.join, join, "primary"),
    watch,
  );
  return element;
}

function closedNotice({ result }: Match, watch: HTMLElement): HTMLElement {
  if (!result) return notice(words.taken, words.used, watch);
  if (result.reason === "cancelled") return notice(words.calledOff, words.askAgain);
  return notice(words.over, words.seeResult, watch);
}
