import { z } from "@hono/zod-openapi";
import { FORMAT } from "../../engine/format.ts";
import { checkDisk } from "../durable/shortage.ts";
import { describeRuntime, notePulse, standStill } from "../durable/supervisor.ts";
import { answers, createRoutes } from "./route-parts.ts";

export const serverRoutes = createRoutes();

// `sobremesa serve` removes these from a visitor's request, so only its own computer can send them.
const RUNTIME_HEADER = "sobremesa-runtime";
const PULSE_HEADER = "sobremesa-pulse";
/** For how many milliseconds, and then which instance is meant: a copy of a folder has the same port. */
const STAND_STILL_HEADER = "sobremesa-stand-still";
const ADDRESSES_HEADER = "sobremesa-addresses";

serverRoutes.openapi(
  {
    method: "get",
    path: "/server",
    operationId: "server",
    responses: answers(
      200,
      "What answers here, the format of what it stores, and the name that its operator gave it.",
      z.object({
        name: z.literal("sobremesa"),
        format: z.int(),
        instance: z.string().nullable(),
        addresses: z
          .array(z.string())
          .optional()
          .describe("Under `sobremesa serve`, the origins that other devices can open, the likeliest first."),
      }),
    ),
  },
  async (c) => {
    const { INSTANCE, SUPERVISOR, SUPERVISOR_PID } = c.env;
    const server = { name: "sobremesa" as const, format: FORMAT, instance: INSTANCE ?? null };
    if (!SUPERVISOR || !SUPERVISOR_PID) return c.json(server);
    if (c.req.header(PULSE_HEADER)) {
      notePulse();
      await checkDisk(SUPERVISOR);
    }
    const [ms, meant] = c.req.header(STAND_STILL_HEADER)?.split(" ") ?? [];
    if (Number(ms) > 0 && meant === INSTANCE) standStill(Number(ms));
    if (c.req.header(RUNTIME_HEADER)) {
      c.header(RUNTIME_HEADER, JSON.stringify(await describeRuntime(SUPERVISOR, SUPERVISOR_PID)));
    }
    return c.json({ ...server, addresses: c.req.header(ADDRESSES_HEADER)?.match(/\S+/g) ?? undefined });
  },
);
