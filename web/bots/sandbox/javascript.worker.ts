// Inside the sandbox: runs a program written for Node.
import { isCommonJs } from "../languages.ts";
import { LOADER, withoutImports } from "./imports.ts";
import type { Start } from "./messages.ts";
import { NodeStandIn } from "./node.ts";
import { exit, serve, writeStderr, writeStdout } from "./streams.ts";

const node = new NodeStandIn({ stdout: writeStdout, stderr: writeStderr, exit });
/** Of the program, as stack traces give it. */
let address: string | undefined;

function crash(thrown: unknown): void {
  const { stack, loc } = Object(thrown);
  const line = loc?.line ?? Number.parseInt(`${stack}`.split(`${address}:`)[1] ?? "", 10);
  exit(1, { message: String(thrown).replace(/ \(\d+:\d+\)$/, ""), line });
}

async function run({ source, words }: Start): Promise<void> {
  const load = (name: string): object => {
    const module = node.module(name);
    if (!module) throw new Error(`${name}: ${words.noModule}`);
    return module;
  };
  Object.assign(console, node.console);
  Object.assign(self, { process: node.process, [LOADER]: load }, isCommonJs(source) && { require: load });
  address = URL.createObjectURL(new Blob([withoutImports(source)], { type: "text/javascript" }));
  await import(address);
  // An `async` function that it called may not have come to its reading yet.
  setTimeout(() => node.isReading || exit(0));
}

addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error ?? event.message);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});

void serve(() => (start) => {
  run(start).catch(crash);
  return (input) => {
    try {
      node.feed(input);
    } catch (error) {
      crash(error);
    }
  };
});
