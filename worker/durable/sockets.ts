// Who is connected to a match or a room.
import * as z from "zod";
import { parseInput } from "../../engine/input.ts";
import type { Outcome, Refused } from "../../engine/outcome.ts";
import { type Lang, parseLang } from "../../words/language.ts";
import { MAX_IDLE_MESSAGES, MAX_MESSAGE_BYTES } from "../protocol/limits.ts";
import { keySchema } from "../protocol/match.ts";
import { MALFORMED_JSON, makeProblem, TOO_LARGE, TOO_MANY_MESSAGES } from "../protocol/match-refusals.ts";
import { isLive, Presence, type Sign } from "./presence.ts";

const PING = "ping";
const PONG = "pong";
const NORMAL_CLOSURE = 1000;
const POLICY_VIOLATION = 1008;

/** What a socket carries through hibernation. */
export interface Connection<Who, Details> {
  lang: Lang;
  openedAt: number;
  idleMessages: number;
  /** Of the messages that reached the object. The runtime keeps the time of a ping that it answers itself. */
  heardAt: number;
  pings?: true;
  pingMs?: number;
  /** Whose allowance of sockets it counts against. Missing until a hello says. */
  who?: Who;
  details: Details;
}

/** An object's sockets, each under whoever is on it. A subclass says what they are sent. */
export abstract class Sockets<Who, Details, Person> {
  readonly presence = new Presence<Person>((person) => this.signsOf(person));
  protected readonly connections: Map<WebSocket, Connection<Who, Details>>;
  /** For a socket that is pushed out. */
  protected abstract readonly crowded: Refused;
  /** Unknown from when the object wakes until `wakeOnPings` says. */
  pingsWake?: boolean;

  /** Takes up the sockets that outlived the object's last stay in memory. */
  constructor(private readonly state: DurableObjectState) {
    const open = state.getWebSockets().filter((socket) => socket.readyState === WebSocket.OPEN);
    this.connections = new Map(open.map((socket) => [socket, socket.deserializeAttachment()]));
  }

  get count(): number {
    return this.connections.size;
  }

  whoIsOn(socket: WebSocket): Who | undefined {
    return this.connections.get(socket)?.who;
  }

  /** Whose presence the socket shows. */
  personOn(socket: WebSocket): Person | undefined {
    const connection = this.connections.get(socket);
    return connection && this.personOf(connection);
  }

  /** Notes that a message came. If it is a ping, answers it and says so. */
  hear(socket: WebSocket, data: string | ArrayBuffer): boolean {
    const connection = this.connections.get(socket);
    const isPing = data === PING;
    if (connection)
      this.remember(socket, { ...connection, heardAt: Date.now(), pings: isPing || connection.pings });
    if (isPing) sendText(socket, PONG);
    return isPing;
  }

  /** The runtime answers pings while the object sleeps, unless the object is waiting for one. */
  wakeOnPings(wakes: boolean): void {
    if (wakes === this.pingsWake) return;
    this.pingsWake = wakes;
    this.state.setWebSocketAutoResponse(wakes ? undefined : new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Whether someone who is absent has a socket open, on which a ping would bring them back. */
  mayHearReturn(): boolean {
    return [...this.connections].some(([socket, connection]) => {
      const person = this.personOf(connection);
      return person !== undefined && !isLive(this.signOf(socket, connection)) && !this.presence.has(person);
    });
  }

  /** Counts a message towards the limit on those that change nothing, and says whether the socket is within it. */
  tally(socket: WebSocket, changedSomething = false): boolean {
    const connection = this.connections.get(socket);
    if (!connection) return false;
    const idleMessages = changedSomething ? 0 : connection.idleMessages + 1;
    if (idleMessages > MAX_IDLE_MESSAGES) this.dismiss(socket, TOO_MANY_MESSAGES);
    else if (idleMessages !== connection.idleMessages) this.remember(socket, { ...connection, idleMessages });
    return idleMessages <= MAX_IDLE_MESSAGES;
  }

  /** `key` is that of the message refused. */
  refuse(socket: WebSocket, { refusal }: Refused, key?: string): void {
    const lang = this.connections.get(socket)?.lang;
    if (lang) sendText(socket, JSON.stringify({ type: "problem", problem: makeProblem(refusal, lang), key }));
  }

  refuseAll(refused: Refused): void {
    for (const socket of this.connections.keys()) this.refuse(socket, refused);
  }

  dismiss(socket: WebSocket, refused: Refused): void {
    this.refuse(socket, refused);
    this.drop(socket, POLICY_VIOLATION, refused.refusal.code);
  }

  dismissAll(refused: Refused, only = (_: Details): boolean => true): void {
    for (const [socket, { details }] of this.connections) if (only(details)) this.dismiss(socket, refused);
  }

  /** Gives who was on it. Never echoes the client's own code: 1005 and 1006 may not be sent. */
  drop(socket: WebSocket, code = NORMAL_CLOSURE, reason = ""): Who | undefined {
    // A socket whose closing woke the object was never among its connections.
    const connection: Connection<Who, Details> = socket.deserializeAttachment();
    const person = this.personOf(connection);
    if (person !== undefined) this.presence.noteClose(person, this.signOf(socket, connection));
    this.connections.delete(socket);
    socket.close(code, reason);
    return connection.who;
  }

  protected abstract personOf(connection: Connection<Who, Details>): Person | undefined;

  protected abstract allowanceOf(who: Who | undefined): number;

  /** Gives the server's end, and the client's for the answer. */
  protected open(
    request: Request,
    details: Details,
    pingMs?: number,
  ): { socket: WebSocket; client: WebSocket } {
    const { 0: client, 1: socket } = new WebSocketPair();
    const lang = parseLang(request.headers.get("accept-language") ?? "") ?? "en";
    const now = Date.now();
    this.state.acceptWebSocket(socket);
    if (this.count === 0) this.wakeOnPings(false);
    this.admit(socket, { lang, openedAt: now, heardAt: now, pingMs, idleMessages: 0, details });
    return { socket, client };
  }

  /** Someone's newest socket pushes out their oldest, which is often a dead one from a sleeping phone. */
  protected admit(socket: WebSocket, connection: Connection<Who, Details>): void {
    const others = this.socketsOf(connection.who).filter(([other]) => other !== socket);
    const [oldest] = others.sort(([, a], [, b]) => a.openedAt - b.openedAt);
    if (oldest && others.length >= this.allowanceOf(connection.who)) this.dismiss(oldest[0], this.crowded);
    this.remember(socket, connection);
    const person = this.personOf(connection);
    if (person !== undefined) this.presence.forgetRequest(person);
  }

  protected socketsOf(who: Who | undefined): [WebSocket, Connection<Who, Details>][] {
    return [...this.connections].filter(([, connection]) => connection.who === who);
  }

  private signsOf(person: Person): Sign[] {
    const signs: Sign[] = [];
    for (const [socket, connection] of this.connections)
      if (this.personOf(connection) === person) signs.push(this.signOf(socket, connection));
    return signs;
  }

  private signOf(socket: WebSocket, { heardAt, pings, pingMs }: Connection<Who, Details>): Sign {
    const pingedAt = this.state.getWebSocketAutoResponseTimestamp(socket)?.getTime();
    return { heardAt: Math.max(heardAt, pingedAt ?? 0), pings: pings ?? pingedAt !== undefined, pingMs };
  }

  protected remember(socket: WebSocket, connection: Connection<Who, Details>): void {
    this.connections.set(socket, connection);
    socket.serializeAttachment(connection);
  }
}

/** Answers a request for a socket. Only a response can cross back, so a refusal goes as its body. */
export function answerUpgrade(opened: Response | Refused): Response {
  return opened instanceof Response ? opened : Response.json(opened);
}

/** A socket that is closing is still listed, and sending on it throws. */
export function sendText(socket: WebSocket, text: string): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(text);
}

const sentKeySchema = z.compile(keySchema.optional());

/** The key comes back even from a message that is refused, so that the sender can tell which one was. */
export function readMessage<Message>(
  schema: z.ZodType<Message>,
  data: string | ArrayBuffer,
): {
  message: Outcome<Message>;
  key?: string;
} {
  if (isTooLarge(data)) return { message: TOO_LARGE };
  let json: { key?: unknown } | null;
  try {
    json = JSON.parse(typeof data === "string" ? data : new TextDecoder().decode(data));
  } catch {
    return { message: MALFORMED_JSON };
  }
  return { message: parseInput(schema, json), key: sentKeySchema.safeParse(json?.key).data };
}

function isTooLarge(data: string | ArrayBuffer): boolean {
  if (typeof data !== "string") return data.byteLength > MAX_MESSAGE_BYTES;
  // A unit of text takes three bytes at most, so an ordinary move need not be encoded to be measured.
  return 3 * data.length > MAX_MESSAGE_BYTES && new TextEncoder().encode(data).byteLength > MAX_MESSAGE_BYTES;
}
