// The thread that works a review out, so that the prompt, the socket and Ctrl-C go on answering.
import { parentPort, workerData } from "node:worker_threads";
import { finish } from "../../../engine/steps.ts";
import { gameNamed } from "../../../games/registry.ts";
import type { Reviewable, ReviewMessage } from "./review.ts";

const { game, options, events }: Reviewable = workerData;
const report = (message: ReviewMessage): void => parentPort?.postMessage(message);

report({ review: finish(gameNamed(game).review(options, events), (share) => report({ share })) });
