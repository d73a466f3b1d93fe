// A match against a stranger, and the wait for one.
import type { Answer, Ticket } from "../../../../client/api.ts";
import { parseMatchLink } from "../../../../client/links.ts";
import { LiveMatch } from "../../../../client/live.ts";
import type { Battleship } from "../../../../games/battleship/model/types.ts";
import type { Seated } from "../../../../worker/api/contract.ts";
import { asPlayer, playerApi } from "../../../api/player-account.ts";
import { keepAwake } from "../../../api/wake.ts";
import { whenLinkFollowed } from "../../../match/match-view.ts";
import { OfflineBanner } from "../../../match/offline.ts";
import type { Runner } from "../../../match/runner-types.ts";
import { keep, keepProgress, keptMatch } from "../../../storage/matches.ts";
import { button, h } from "../../../ui/dom.ts";
import { announce } from "../../../ui/feedback.ts";
import { translated } from "../../../ui/language.ts";
import { notice } from "../../../ui/notice.ts";
import { playSound } from "../../../ui/sound.ts";

const words = translated({
  en: {
    looking: "Looking for an opponent…",
    how: "You will play the next person or bot that asks for a quick match. Keep this page open.",
    cpu: "Play the CPU instead",
    stopped: "The search has stopped",
    why: "Nobody was found. A search stops when its page is closed, asleep or offline for 15 seconds.",
    again: "Look again",
  },
  es: {
    looking: "Buscando rival…",
    how: "Jugarás con la próxima persona o bot que pida una partida rápida. Deja esta página abierta.",
    cpu: "Mejor contra la CPU",
    stopped: "La búsqueda se ha detenido",
    why: "No ha aparecido nadie. La búsqueda se detiene si su página pasa 15 segundos cerrada, dormida o sin conexión.",
    again: "Buscar otra vez",
  },
  ca: {
    looking: "Buscant rival…",
    how: "Jugaràs amb la propera persona o bot que demani una partida ràpida. Deixa aquesta pàgina oberta.",
    cpu: "Millor contra la CPU",
    stopped: "La cerca s'ha aturat",
    why: "No ha aparegut ningú. La cerca s'atura si la pàgina passa 15 segons tancada, adormida o sense connexió.",
    again: "Torna a buscar",
  },
});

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
  if (match.series.number > 1 || events.some((event) => event.type === "joined" && event.seat === 1)) {
    runner.play(ticket, update).scene.focus?.();
  } else if (match.status === "waiting") {
    search(runner, ticket, match.seq);
  } else {
    const again = button(words.again, () => runner.startAgain(), "primary");
    runner.present(notice(words.stopped, words.why, again, cpuLink("")));
    announce(words.stopped);
  }
}

/** The socket keeps the search alive. Leaving ends it at once, so that no stranger gets an empty seat. */
function search(runner: Runner<Battleship>, ticket: Ticket, after: number): void {
  const searching = notice(words.looking, words.how, cpuLink("primary"));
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
      connection: (online) => offline.note({ offline: !online }),
    },
    { after },
  );
  keepAwake(live.socket, left);
  const move = { type: "cancel" } as const;
  whenLinkFollowed(() => live.move(move), left);
  left.addEventListener("abort", () => {
    live.close();
    if (parseMatchLink(location.href)?.id !== ticket.id) void runner.api.move(ticket, { move });
  });
  announce(words.looking);
}

function cpuLink(look: string): HTMLElement {
  return h("a", { class: `button ${look}`, href: "/battleship/?start=classic", rel: "nofollow" }, words.cpu);
}

function remember({ match, token }: Seated<Battleship>): void {
  keep(match.id, { company: "quick", token });
}
