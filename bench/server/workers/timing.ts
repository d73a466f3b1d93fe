// The real Worker, timing its own work. GET /timings gives the times. Locally the objects share its
// thread, so the time is that of the whole request less its waits for them. Send one request at a time.
import type { RouterRoute } from "hono/types";
import type { Env } from "../../../worker/api/env.ts";
import app from "../../../worker/index.ts";
import type { Timings } from "./reports.ts";

export * from "../../../worker/index.ts";

const nameOf = ({ method, path }: RouterRoute): string => `${method} ${path}`;
const timings: Timings = Object.fromEntries(
  app.routes.filter(({ path }) => !path.includes("*")).map((route) => [nameOf(route), []]),
);

/** Runs while no call to a binding is waiting. */
class Stopwatch {
  #waiting = 0;
  #total = -performance.now();

  get ms(): number {
    return this.#total + performance.now();
  }

  without<Result>(work: () => Result): Result {
    this.#pause();
    try {
      return work();
    } finally {
      this.#resume();
    }
  }

  async withoutCall(call: () => unknown): Promise<unknown> {
    this.#pause();
    const answer = await Promise.resolve(call()).finally(() => this.#resume());
    // The answer was decoded during the wait. A copy, which encodes it too, is a generous stand-in.
    return answer && !(answer instanceof Response) ? structuredClone({ ...answer }) : answer;
  }

  #pause(): void {
    if (this.#waiting++ === 0) this.#total += performance.now();
  }

  #resume(): void {
    if (--this.#waiting === 0) this.#total -= performance.now();
  }
}

/** A binding, or an object's stub, whose calls are kept off the stopwatch. */
function untimed(binding: object, watch: Stopwatch): object {
  const method =
    (name: string | symbol) =>
    (...values: unknown[]): unknown => {
      const call = (): object => Reflect.apply(Reflect.get(binding, name), binding, values);
      if (name === "idFromName") return call();
      // Locally, getting a stub is what opens the object's file.
      if (name === "getByName" || name === "get") return untimed(watch.without(call), watch);
      return watch.withoutCall(call);
    };
  return new Proxy({}, { get: (_, name) => method(name) });
}

export default {
  async fetch(request, env, ctx) {
    const { pathname } = new URL(request.url);
    if (pathname === "/timings") return Response.json(timings);
    const arrived = request.body ? new Request(request, { body: await request.arrayBuffer() }) : request;

    const watch = new Stopwatch();
    const bindings = Object.entries(env).map(([name, value]) => [
      name,
      typeof value === "object" ? untimed(value, watch) : value,
    ]);
    const response = await app.fetch(arrived, Object.fromEntries(bindings), ctx);
    const { ms } = watch;

    const [handlers] = app.router.match(request.method, pathname);
    const route = handlers.map(([[, matched]]) => nameOf(matched)).find((name) => name in timings);
    if (route && response.status < 400) timings[route]?.push(ms);
    return response;
  },
} satisfies ExportedHandler<Env>;
