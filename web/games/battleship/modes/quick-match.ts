// A match against a stranger, and the wait for one.
import type { Answer, Ticket } from "../../../../client/api.ts";
import { parseMatchLink } from "../../../../client/links.ts";
import { LiveMatch } from "../../../../client/live.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import type { Seated } from "../../../../worker/api/contract.ts";
import { asPlayer, playerApi } from "../../../api/player-account.ts";
import { reconnectOnReturn } from "../../../api/reconnect.ts";
import { OfflineBanner } from "../../../match/offline.ts";
import type { Runner } from "../../../match/runner-types.ts";
import { whenLinkFollowed, withdraw } from "../../../match/withdraw.ts";
import { keep, keepProgress, keptMatch } from "../../../storage/matches.ts";
import { loadForTab, saveForTab } from "../../../storage/storage.ts";
import { button, h } from "../../../ui/dom.ts";
import { announce, toast } from "../../../ui/feedback.ts";
import { isInHeader } from "../../../ui/frame.ts";
import { translated } from "../../../ui/language.ts";
import { notice, problemNotice } from "../../../ui/notice.ts";
import { keepScreenAwake } from "../../../ui/screen-awake.ts";
import { playSound } from "../../../ui/sound.ts";

const words = translated({
  en: {
    looking: "Looking for an opponent…",
    how: "You will play the next person or bot that asks for a quick match. Keep this page open.",
    cpu: "Play the CPU instead",
    stopped: "The search has stopped",
    why: "Nobody was found. A search stops when it is cancelled, or when its page is left, asleep or offline.",
    cancel: "Cancel",
    again: "Look again",
  },
  es: {
    looking: "Buscando rival…",
    how: "Jugarás con la próxima persona o bot que pida una partida rápida. Deja esta página abierta.",
    cpu: "Mejor contra la CPU",
    stopped: "La búsqueda se ha detenido",
    why: "No ha aparecido nadie. La búsqueda se detiene al cancelarla, al salir de su página, o si esta se duerme o pierde la conexión.",
    cancel: "Cancelar",
    again: "Buscar otra vez",
  },
  ca: {
    looking: "Buscant rival…",
    how: "Jugaràs amb la propera persona o bot que demani una partida ràpida. Deixa aquesta pàgina oberta.",
    cpu: "Millor contra la CPU",
    stopped: "La cerca s'ha aturat",
    why: "No ha aparegut ningú. La cerca s'atura si la cancel·les, si surts de la pàgina, o si aquesta s'adorm o perd la connexió.",
    cancel: "Cancel·la",
    again: "Torna a buscar",
  },
});

/** The tab keeps, under this name, the search that it ended as its page closed. */
const LEFT_SEARCH = "leftSearch";
const CANCEL = { type: "cancel" } as const;

export const takesOptions = false;

/** The player comes first, and must be one that the server knows: that keeps two tabs from being paired. */
export async function create({ api }: Runner<Battleship>): Promise<Answer<Seated<Battleship>>> {
  const known = await asPlayer((token) => {
    api.player = token;
    return playerApi.read(token);
  });
  if (!known.ok) return known;
  const seated = await api.quickMatch();
  if (seated.ok) remember(seated.value);
  return seated;
}

export function rematched(runner: Runner<Battleship>, seated: Seated<Battleship>): void {
  remember(seated);
  runner.visit(seated.match.id);
}

export async function open(runner: Runner<Battleship>, id: string): Promise<void> {
  const ticket = { id, token: keptMatch(id).token };
  const update = await runner.waitFor(runner.api.read(ticket));
  if (!update) return;
  const { match, events } = update;
  keepProgress(match, events);
  if (match.isRematch || events.some((event) => event.type === "joined" && event.seat === 1)) {
    const { scene } = runner.play(ticket, update);
    if (!isInHeader()) scene.focus?.();
  } else if (wasReloaded(id)) {
    await searchAfresh(runner, ticket);
  } else if (match.status === "waiting") {
    search(runner, ticket, match.seq);
  } else {
    const again = button(words.again, () => runner.startAgain(), "primary");
    runner.present(notice(words.stopped, words.why, again, cpuLink("")));
    announce(words.stopped);
  }
}

/** A closing page cannot tell a reload from Back, so both end the search, and a reload then begins another. */
function wasReloaded(id: string): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wasLeft = loadForTab(LEFT_SEARCH) === id;
  saveForTab(LEFT_SEARCH, undefined);
  return wasLeft && arrival?.type === "reload";
}

/** The old search is ended first: if that is still on its way, the server would give the same one again. */
async function searchAfresh(runner: Runner<Battleship>, old: Ticket): Promise<void> {
  history.replaceState(null, "", "?start=quick");
  const seated = await runner.waitFor(withdraw(runner.api, old, CANCEL).then(() => create(runner)));
  if (seated) runner.sit(seated);
}

/** Being connected keeps the search alive. Leaving ends it at once, so that no stranger gets an empty seat. */
function search(runner: Runner<Battleship>, ticket: Ticket, after: number): void {
  const cancel = async (): Promise<void> => {
    offline.note({ movePending: true });
    const answer = await live.move(CANCEL);
    offline.note({ movePending: false });
    if (!answer.ok && answer.problem.code !== "match_ended") toast(answer.problem.detail);
  };
  const searching = notice(words.looking, words.how, cpuLink("primary"), button(words.cancel, cancel));
  searching.classList.add("searching");
  const left = runner.present(searching);
  const offline = new OfflineBanner();
  searching.append(offline.element);
  const live = new LiveMatch(
    runner.api,
    ticket,
    {
      update({ match }) {
        if (match.status === "playing") playSound("turn");
        if (match.status !== "waiting") void open(runner, ticket.id);
      },
      connection: offline.connection,
      dismissed: (problem) => runner.present(problemNotice(problem)),
    },
    { after },
  );
  reconnectOnReturn(live.feed, left);
  const letScreenSleep = keepScreenAwake();
  const leave = (): Promise<void> => withdraw(runner.api, ticket, CANCEL);
  const onPageHide = (): void => {
    saveForTab(LEFT_SEARCH, ticket.id);
    void leave();
  };
  // Some browsers drop a request that is made as late as `pagehide`.
  whenLinkFollowed(leave, left);
  addEventListener("pagehide", onPageHide, { signal: left });
  left.addEventListener("abort", () => {
    live.close();
    letScreenSleep();
    if (parseMatchLink(location.href)?.id !== ticket.id) void leave();
  });
  announce(words.looking);
}

function cpuLink(look: string): HTMLElement {
  return h("a", { class: `button ${look}`, href: "/battleship/?start=classic", rel: "nofollow" }, words.cpu);
}

function remember({ match, token }: Seated<Battleship>): void {
  keep(match.id, { company: "quick", token });
}
