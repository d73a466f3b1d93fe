// Inside the sandbox: a program's standard streams, whatever its language.
import { MAX_OUTPUT } from "../../../bots/pipe.ts";
import { type Crash, MAX_NOTES, type Report, type Start } from "./messages.ts";

/** From frame.html. */
declare const handed: { files: Record<string, Blob>; port: MessagePort };

export const { files, port } = handed;

/** Starts a program, and gives the function that takes its standard input. */
type Run = (start: Start) => (input: string) => void;

const report: (message: Report) => void = port.postMessage.bind(port);
let unsent = "";
/** Since the last input. Endless printing stops here, and never reaches the page. */
let written = { stdout: 0, stderr: 0, notes: 0 };

function sendOutput(): void {
  if (unsent) report({ type: "stdout", text: unsent });
  unsent = "";
}

export function writeStdout(text: string): void {
  if (written.stdout > MAX_OUTPUT) return;
  if (!unsent) queueMicrotask(sendOutput);
  unsent += text.slice(0, MAX_OUTPUT + 1);
  written.stdout += text.length;
  if (written.stdout > MAX_OUTPUT) sendOutput();
}

/** It is sent at once, since the next thing that the program does may be to loop for ever. */
export function writeStderr(text: string): void {
  const room = MAX_NOTES.length - written.stderr;
  if (room <= 0) return;
  const isLast = ++written.notes === MAX_NOTES.writes || text.length >= room;
  written.stderr += isLast ? room : text.length;
  report({ type: "stderr", text: isLast ? `${text.slice(0, room)}…\n` : text });
}

export function exit(status: number, crash?: Crash): void {
  sendOutput();
  report({ type: "exit", status, crash });
}

export async function serve(load: () => Promise<Run> | Run): Promise<void> {
  // The frame may share the page's thread, which a stream of messages would hold up.
  Object.assign(self, { postMessage: undefined });
  try {
    const run = await load();
    port.onmessage = ({ data: start }) => {
      const feed = run(start);
      port.onmessage = ({ data: input }) => {
        written = { stdout: 0, stderr: 0, notes: 0 };
        feed(input);
      };
    };
    report({ type: "ready" });
  } catch {
    report({ type: "unable" });
  }
}
