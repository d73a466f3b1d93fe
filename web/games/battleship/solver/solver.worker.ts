// Solves positions off the page's thread.
import type { Position } from "../../../../games/battleship/solver/position.ts";
import { solve } from "../../../../games/battleship/solver/solve.ts";

addEventListener("message", ({ data }: MessageEvent<Position>) => postMessage(solve(data)));
