// Whom a match tells of itself, and what.

import { otherSeat, SEATS, type Seat } from "../../engine/seat.ts";
import { rematchId } from "../durable/credentials.ts";
import type { Message } from "../durable/outbox.ts";
import type { Call, NameChange, RoomPeer } from "../durable/peers.ts";
import { askLog, askMatch, askPlayer, askRoom, delivered, type PeerEnv, sendName } from "../durable/peers.ts";
import type { Presence } from "../durable/presence.ts";
import type { Ledger } from "./ledger.ts";
import { makeLogEntry, makeOutcome, makeSummary } from "./present.ts";
import type { DeliveryName } from "./store.ts";

/** Someone whom a match keeps up to date. */
interface Subscriber extends Pick<Message, "to" | "send"> {
  name: DeliveryName;
  /** Goes up whenever there is something new to say. 0 while there is nothing. */
  version(): number;
}

type TakeName = (change: NameChange) => void;

/** Gives what lists the messages that the match owes: one to each subscriber who has an earlier version. */
export function messagesOwed(
  env: PeerEnv,
  ledger: Ledger,
  presence: Presence<Seat>,
  takeName: TakeName,
): () => Message[] {
  const { store, header } = ledger;
  const subscribers = [
    log(env, ledger),
    ...SEATS.map((seat) => player(env, ledger, seat, takeName)),
    ...(header.room ? roomOf(env, ledger, presence, header.room) : []),
    ...(header.previous ? [matchBefore(env, ledger, header.previous)] : []),
    rematches(env, ledger),
  ];
  const deliveries = store.loadDeliveries();
  const underWay = new Set<DeliveryName>();
  let isSaved = true;

  const isBehind = ({ name, version }: Subscriber): boolean => version() > (deliveries[name] ?? 0);
  const messageTo = ({ to, name, version, send }: Subscriber): Message => {
    const sent = version();
    const sendAndNote = async (): Promise<void> => {
      underWay.add(name);
      try {
        await send();
        deliveries[name] = sent;
        isSaved = false;
      } finally {
        underWay.delete(name);
        // Messages that left together share a row. Should it be lost, they are only sent again.
        if (!isSaved && underWay.size === 0) {
          store.saveNote("deliveries", deliveries);
          isSaved = true;
        }
      }
    };
    return { to, key: name, send: sendAndNote };
  };
  return () => subscribers.filter(isBehind).map(messageTo);
}

/** The log hears of the start and of the end. Its readers ask for the rest. */
function log(env: PeerEnv, ledger: Ledger): Subscriber {
  return {
    to: "log",
    name: "log",
    version: () => (ledger.position.result ? ledger.position.seq : 1),
    async send() {
      await delivered(askLog(env, (peer) => peer.report(makeLogEntry(ledger))));
    },
  };
}

/** A player hears when anyone sits down or changes their name, and of the end. Their list asks for the rest. */
function player(env: PeerEnv, ledger: Ledger, seat: Seat, takeName: TakeName): Subscriber {
  const { roster } = ledger;
  const version = (): number =>
    roster.players[seat] || roster.formerIds[seat].length > 0
      ? roster.version + Number(!!ledger.position.result)
      : 0;
  return {
    to: "player",
    name: `player${seat}`,
    version,
    async send() {
      // They would hear no more of the match, and so keep the opponent's name whatever became of it.
      for (const former of roster.formerIds[seat])
        await delivered(askPlayer(env, former, (peer) => peer.unseat(ledger.header.id)));
      const id = roster.players[seat]?.id;
      if (id === undefined) return;
      const report = {
        version: version(),
        summary: makeSummary(ledger, seat),
        opponentId: roster.players[otherSeat(seat)]?.id,
        opponentWithdrawn: roster.players[otherSeat(seat)]?.withdrawn,
        events: ledger.position.result ? ledger.events : undefined,
      };
      // A player who was erased before hearing of this match could not tell it.
      if (!(await delivered(askPlayer(env, id, (peer) => peer.report(report)))))
        takeName({ id, name: null, erased: true });
    },
  };
}

/** A room hears of the result and, until then, of whether anybody is at the match. */
function roomOf(env: PeerEnv, ledger: Ledger, presence: Presence<Seat>, code: string): Subscriber[] {
  const tell = async (call: Call<RoomPeer, null>): Promise<void> => {
    await delivered(askRoom(env, code, call));
  };
  return [
    {
      to: "room",
      name: "room",
      version: () => Number(!!ledger.position.result),
      send: () => tell((peer) => peer.report(makeOutcome(ledger, presence))),
    },
    {
      to: "room",
      name: "desertion",
      version: () => (ledger.position.result ? 0 : ledger.desertionVersion),
      send: () => tell((peer) => peer.setDeserted(ledger.header.id, ledger.deserted)),
    },
  ];
}

/** A rematch that ends with a seat still free was an offer that nobody took. */
function matchBefore(env: PeerEnv, ledger: Ledger, id: string): Subscriber {
  return {
    to: "match",
    name: "previous",
    version: () => Number(ledger.endedUntaken()),
    async send() {
      await delivered(askMatch(env, id, (peer) => peer.withdrawRematch(ledger.header.id)));
    },
  };
}

/** A name that a room takes back goes from the rematch too, and from each offer of one that lapsed. */
function rematches(env: PeerEnv, ledger: Ledger): Subscriber {
  const unnamed = (): NameChange[] =>
    ledger.roster.players.flatMap((player) => (player?.withdrawn ? player : []));
  const offers = (): number => ledger.rematch.withdrawn + Math.sign(ledger.rematch.asked.length);
  // It rises with each seat that is taken at a rematch, and does not fall when an offer lapses.
  const seatings = (): number => ledger.rematch.withdrawn * SEATS.length + ledger.rematch.asked.length;
  return {
    to: "match",
    name: "rematches",
    version: () => (offers() > 0 && unnamed().length > 0 ? ledger.roster.version + seatings() : 0),
    async send() {
      for (let offer = 0; offer < offers(); offer++)
        for (const change of unnamed())
          await sendName(env, "match", rematchId(ledger.header.id, offer), change);
    },
  };
}
