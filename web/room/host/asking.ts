// Before and after each thing that the host does.
import type { Answer } from "../../../client/http.ts";
import type { Question } from "../../../web/ui/dialog.ts";
import { askFirst } from "../../ui/dialog.ts";
import { isSecondClick } from "../../ui/double-clicks.ts";
import { toast } from "../../ui/feedback.ts";
import { words } from "../parts/words.ts";

/** The second click of a double one may land on a control that has only just appeared. */
export async function agrees(question: Question): Promise<boolean> {
  return !isSecondClick() && askFirst({ ...question, stay: words.cancel });
}

/** Gives the answer, or shows the refusal and gives nothing. */
export async function report<Value>(request: Promise<Answer<Value>>): Promise<Value | undefined> {
  const answer = await request;
  if (answer.ok) return answer.value;
  toast(answer.problem.detail);
  return undefined;
}
