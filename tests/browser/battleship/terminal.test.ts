import { expect, test } from "vitest";
import { useCli } from "../../cli/harness.ts";
import { expectText, origin, press, sitDown, visit } from "../harness.ts";
import { cellsOf, fire } from "./table.ts";

const cli = useCli();

async function placeBoth(page, terminal) {
  await terminal.type("place b2", "You: fleet placed");
  await press(page, "Ready");
  await page.locator(".own [data-ship]").waitFor();
}

test("the page invites the terminal, and wins", async () => {
  const fleet = [{ name: "raft", count: 1, size: 1 }];
  const options = { size: 3, fleet, opponent: "friend", placement: "manual", turnSeconds: 0 };
  const { page } = await sitDown({ game: "battleship", options });
  const terminal = cli.spawn([
    "join",
    await page.getByRole("textbox", { name: "Invitation link" }).inputValue(),
  ]);
  await placeBoth(page, terminal);
  await fire(page, "B2");
  await terminal.see("Player 1 wins (fleet sunk)");
  await expectText(page, ".end-panel h2", "You win");
});

test("the terminal invites the page, and wins", async () => {
  const options = ["--size", "3", "--fleet", "raft 1 1", "--placement", "manual", "--turn-seconds", "0"];
  const terminal = cli.spawn(["--server", origin, ...options]);
  const [link] = await terminal.type("invite", /http\S+#invite=\w+/);
  const page = await visit(link);
  await press(page, "Take the seat");
  await placeBoth(page, terminal);
  await terminal.type((await cellsOf(page, ".own [data-ship]"))[0], "You win (fleet sunk)");
  await expectText(page, ".end-panel h2", "Player 1 wins");
  expect((await terminal.end()).status).toBe(0);
});
