import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { Api } from "../../client/api.ts";
import { parseMatchLink } from "../../client/links.ts";
import { ROOT, withRuntime } from "../support/runtime.ts";

test("the example bot plays a match to its end", () =>
  withRuntime({}, async ({ origin }) => {
    const { stdout } = await promisify(execFile)(process.execPath, ["examples/bot.mjs", origin], {
      cwd: ROOT,
    });
    const { result } = (await new Api(origin, "en").record(parseMatchLink(/http\S+/.exec(stdout)[0]).id))
      .value;
    expect(result.reason).toBe("fleet_sunk");
    expect(stdout).toContain(result.winner === 0 ? "The bot won." : "The CPU won.");
  }));
