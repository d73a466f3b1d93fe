import { expect, test } from "vitest";
import { renewRecovery } from "../../client/recovery.ts";

const LOST = { ok: false, problem: { code: "offline" } };
const made = (value) => ({ ok: true, value });

test.each([
  [
    "keeps a token that was in no link",
    [made({ recoveryCode: "A" })],
    ["ask old"],
    made({ recoveryCode: "A" }),
  ],
  [
    "stores the next token before it uses it",
    [made({ recoveryCode: "A", nextToken: "next" }), made({ recoveryCode: "B" })],
    ["ask old", "keep next", "ask next"],
    made({ recoveryCode: "B", signedOthersOut: true }),
  ],
  [
    "shows no code that a lost answer may have replaced",
    [made({ recoveryCode: "A", nextToken: "next" }), LOST],
    ["ask old", "keep next", "ask next"],
    LOST,
  ],
])("making a recovery code %s", async (_, answers, steps, outcome) => {
  const done = [];
  const renew = async (token) => done.push(`ask ${token}`) && answers.shift();
  expect(await renewRecovery("old", renew, async (token) => done.push(`keep ${token}`))).toEqual(outcome);
  expect(done).toEqual(steps);
});
