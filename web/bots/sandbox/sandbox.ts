// Starts a worker that can reach nothing but its port. frame.html says how.
import { h } from "../../ui/dom.ts";
import { pause } from "../../ui/feedback.ts";
import type { Language } from "../languages.ts";
import { downloadRuntime, type OnDownload, type Runtime } from "./runtimes.ts";
import { words } from "./words.ts";

/** A worker that is ready for one program. */
export interface Sandbox {
  port: MessagePort;
  end(): void;
}

const FRAME_ADDRESS = "/bots/sandbox";
const FRAME_PATIENCE_MS = 15_000;
/** Pyodide says nothing when a browser cannot compile it. */
const RUNTIME_PATIENCE_MS = 120_000;

/** One for all the workers, so that only the first needs the network. */
let frame: Promise<HTMLIFrameElement> | undefined;

/** Rejects with an error that is worded for the user. */
export async function openSandbox(language: Language, onDownload: OnDownload): Promise<Sandbox> {
  const runtime = await downloadRuntime(language, onDownload).catch(() => undefined);
  // A bot that took all the memory may have brought the frame down, and then a new one is tried.
  const hadFrame = frame !== undefined;
  const sandbox = runtime && ((await startWorker(runtime)) || (hadFrame && (await startWorker(runtime))));
  if (!sandbox) throw new Error(words.notLoaded);
  if ((await nextMessage(sandbox.port, RUNTIME_PATIENCE_MS))?.data.type === "ready") return sandbox;
  sandbox.end();
  throw new Error(words.unable);
}

async function startWorker(runtime: Runtime): Promise<Sandbox | undefined> {
  frame ??= new Promise((loaded) => {
    const onload = (): void => loaded(element);
    const element = h("iframe", { sandbox: "allow-scripts", src: FRAME_ADDRESS, hidden: true, onload });
    document.body.append(element);
  });
  const element = await frame;
  const [control, line] = [new MessageChannel(), new MessageChannel()];
  // An opaque origin has no name to give here.
  element.contentWindow?.postMessage(runtime, "*", [control.port2, line.port2]);
  if (await nextMessage(control.port1, FRAME_PATIENCE_MS)) {
    const end = (): void => {
      line.port1.close();
      control.port1.postMessage("end");
    };
    return { port: line.port1, end };
  }
  element.remove();
  frame = undefined;
  return undefined;
}

function nextMessage(port: MessagePort, patienceMs: number): Promise<MessageEvent | undefined> {
  return new Promise((settle) => {
    port.onmessage = settle;
    void pause(patienceMs).then(() => settle(undefined));
  });
}
