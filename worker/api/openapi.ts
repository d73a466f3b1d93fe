import { type OpenAPIHono, z } from "@hono/zod-openapi";
import { version } from "../../package.json";
import { roomHelloSchema } from "../protocol/room.ts";
import type { Api } from "./guards.ts";
import { answers } from "./route-parts.ts";
import { clientMessageSchema, moveSchema, roomMessageSchema, serverMessageSchema } from "./schemas.ts";

const INFO = {
  title: "Sobremesa",
  version,
  description: "Turn-based games with no accounts. Clients ignore fields and types that they do not know.",
};

const JSON_TYPE = { "content-type": "application/json" };

/** Serves the OpenAPI document of an app's routes, with the schemas that no route names. */
export function describeApi(app: OpenAPIHono<Api>): void {
  const registry = app.openAPIRegistry;
  const bearer = { type: "http", scheme: "bearer" } as const;
  registry.registerComponent("securitySchemes", "seat", { ...bearer, description: "A seat's token." });
  registry.registerComponent("securitySchemes", "player", { ...bearer, description: "A player's token." });
  registry.registerComponent("securitySchemes", "host", {
    ...bearer,
    description: "The token of a room's host.",
  });
  registry.registerComponent("securitySchemes", "logSecret", {
    ...bearer,
    description: "LOG_SECRET. Without one, the log of all matches opens only on the server's own computer.",
  });
  registry.register("Move", moveSchema);
  registry.register("ClientMessage", clientMessageSchema);
  registry.register("ServerMessage", serverMessageSchema);
  registry.register("RoomHello", roomHelloSchema);
  registry.register("RoomMessage", roomMessageSchema);

  let document: object | undefined;
  app.openapi(
    {
      method: "get",
      path: "/api/openapi.json",
      operationId: "openapi",
      responses: answers(200, "This document.", z.looseObject({})),
    },
    async (c) => {
      // The build asks this route with no assets, and stores the answer among them.
      const built = await c.env.ASSETS?.fetch(c.req.url);
      if (built?.ok)
        return c.newResponse(built.body, 200, JSON_TYPE) as ReturnType<typeof c.json<object, 200>>;
      document ??= app.getOpenAPI31Document({ openapi: "3.1.0", info: INFO });
      return c.json(document);
    },
  );
}
