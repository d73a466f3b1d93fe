// A bot that fires in reading order, and misbehaves as its first argument says. With a file as its second,
// it starts a child of its own and notes both ids there.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [mode, pids] = process.argv.slice(2);
const say = (line) =>
  process.stdout.write(mode === "sloppy" ? `\r\n  ${line.toLowerCase()} \r\n\r\n` : `${line}\n`);
const flood = (stream, text) => stream.write(text.repeat(10_000), () => setImmediate(flood, stream, text));

if (pids) {
  const child = spawn("sleep", ["120"], { stdio: "inherit", detached: mode === "hang" });
  child.unref();
  appendFileSync(pids, `${process.pid}\n${child.pid}\n`);
}
if (mode === "broken") throw new Error("does not compile");
if (mode === "noisy") flood(process.stderr, "note\n");

let size;
let fired;
let matches = 0;
const nextCell = () => String.fromCharCode(65 + (fired % size)) + (Math.floor(fired++ / size) + 1);

const LAYOUTS = {
  sloppy: "A5 - A1,  c 1-f1 j1-J3 ; C3-E3 J9-J10",
  overlap: "A1-A5 A1-D1 J1-J3 C3-E3 J9-J10",
  short: "A1-A5",
  chatty: "Hello!",
};
const SHOTS = {
  crash() {
    console.error("first\n\tlast words");
    process.exit(3);
  },
  hang: () => setInterval(() => {}, 1000),
  "no-newline": () => process.stdout.write("A1", () => appendFileSync(process.env.WRITTEN, "")),
  flood: () => flood(process.stdout, "x"),
  blanks: () => flood(process.stdout, "\n"),
  repeat: () => say("A1"),
  "off-board": () => say("Z1"),
  twice: () => say(`${nextCell()}\nthinking`),
};

if (mode === "deaf") setInterval(() => {}, 1000);
else {
  createInterface({ input: process.stdin }).on("line", (line) => {
    const [word, number] = line.split(" ");
    if (word === "match") [size, fired, matches] = [Number(number), 0, matches + 1];
    if (word === "place") say(LAYOUTS[mode] ?? "random");
    if (word !== "fire") return;
    if (mode === "second-match" && matches === 2) SHOTS.crash();
    if (SHOTS[mode]) SHOTS[mode]();
    else say(Array.from({ length: Number(number) }, nextCell).join(" "));
  });
}
