// The Worker, with a switch: while it is held, its clock stands still and none of its pauses ends.
import worker from "../../worker/index.ts";

export * from "../../worker/index.ts";

let heldAt: number | undefined;

const now = Date.now;
Date.now = () => heldAt ?? now();

const wait = scheduler.wait.bind(scheduler);
scheduler.wait = async (ms) => {
  do await wait(ms);
  while (heldAt);
};

export default {
  fetch(request, env, context) {
    if (new URL(request.url).pathname !== "/held") return worker.fetch(request, env, context);
    heldAt = request.method === "PUT" ? now() : undefined;
    return new Response();
  },
};
