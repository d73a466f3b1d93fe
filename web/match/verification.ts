import type { Answer } from "../../client/api.ts";
import type { MatchRecord } from "../../engine/record.ts";
import { type KeptMatch, keptMatch, keptMatches } from "../storage/matches.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { lang, translated } from "../ui/language.ts";
import { keepForReplay, recordPicker } from "./record-file.ts";
import { compareWitnessed, describeCompared, describeVerified, verifyRecord } from "./rules.ts";

const words = translated({
  en: {
    title: "Check fair play",
    how: "A match shows a fingerprint of its secret seed from the start: its commitment. Your browser plays the record again from that seed, and checks every card, spell and answer to a shot.",
    limit: "This proves that nothing changed after the start, not that the server chose its seed blindly.",
    passed: "The record holds",
    failed: "The record does not hold",
    pick: "Check a record file",
    replay: "Replay it",
  },
  es: {
    title: "Comprobar el juego limpio",
    how: "Una partida muestra desde el principio una huella de su semilla secreta: su compromiso. Tu navegador repite el acta a partir de esa semilla y comprueba cada carta, hechizo y respuesta a un disparo.",
    limit: "Esto demuestra que nada cambió tras el inicio, no que el servidor eligiera su semilla a ciegas.",
    passed: "El acta es correcta",
    failed: "El acta no es correcta",
    pick: "Comprobar un archivo de acta",
    replay: "Ver la repetición",
  },
  ca: {
    title: "Comprova el joc net",
    how: "Una partida mostra des del principi una empremta de la seva llavor secreta: el compromís. El teu navegador repeteix l'acta a partir d'aquesta llavor i comprova cada carta, encanteri i resposta a un tret.",
    limit:
      "Això demostra que res no va canviar després de l'inici, no que el servidor triés la llavor a cegues.",
    passed: "L'acta és correcta",
    failed: "L'acta no és correcta",
    pick: "Comprova un fitxer d'acta",
    replay: "Mira'n la repetició",
  },
});

/** A file's id may have been changed, so its commitment counts too. Practice matches can share one. */
function seenOf({ id, commitment, practice, startedAt }: MatchRecord): KeptMatch {
  const named = keptMatch(id);
  const isIt = (kept: KeptMatch): boolean =>
    kept.commitment === commitment && (!practice || kept.pledges?.[0]?.at === startedAt);
  return named.commitment ? named : (keptMatches().find(isIt) ?? named);
}

/** `id` is the match that the record should be of. */
function judge(text: string, id?: string): { passed: boolean; lines: string[]; record?: MatchRecord } {
  const checked = verifyRecord(text);
  if (!checked.ok) return { passed: false, lines: [checked.refusal.detail[lang]] };
  const record = checked.value;
  const { commitment, pledges, digest } = id ? keptMatch(id) : seenOf(record);
  const seen = { commitment, events: pledges, digest };
  const swapped = compareWitnessed(record, seen);
  if (swapped) return { passed: false, lines: [swapped.refusal.detail[lang]] };
  return {
    passed: true,
    lines: [...describeVerified(record, lang), describeCompared(record, seen, lang)],
    record,
  };
}

/** Opens the check of a record file and, first, of the record of the match on the page. */
export async function openVerification(match?: {
  id: string;
  record: Promise<Answer<object>>;
}): Promise<void> {
  const report = h("div", { class: "report", role: "status" });
  const show = (text: string, id?: string): void => {
    const { passed, lines, record } = judge(text, id);
    const heading = h("h3", {}, passed ? words.passed : words.failed);
    // The match on the page has its own replay.
    const replay =
      record && !id && button(words.replay, () => location.assign(keepForReplay(record)), "primary");
    fill(
      set(report, { "data-passed": `${passed}` }),
      heading,
      ...lines.map((line) => h("p", {}, line)),
      replay,
    );
  };
  const fail = (why: string): void => {
    fill(set(report, { "data-passed": "false" }), h("p", {}, why));
  };
  openDialog(
    words.title,
    h(
      "div",
      { class: "stack" },
      report,
      h("p", {}, words.how),
      h("small", {}, words.limit),
      recordPicker(words.pick, show, fail),
    ),
  );
  if (!match) return;
  const answer = await match.record;
  if (answer.ok) show(JSON.stringify(answer.value), match.id);
  else fail(answer.problem.detail);
}
