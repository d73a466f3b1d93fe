import type { Answer } from "../../client/api.ts";
import { openDialog } from "./dialog.ts";
import { fill, h, set } from "./dom.ts";
import { lang, translated } from "./language.ts";
import { keptMatch } from "./matches.ts";
import { compareWitnessed, describeVerified, MAX_RECORD_LENGTH, verifyRecord } from "./rules.ts";

const words = translated({
  en: {
    title: "Check fair play",
    how: "A match shows a fingerprint of its secret seed from the start: its commitment. Your browser plays the record again from that seed, and checks every card, spell and answer to a shot.",
    limit: "This proves that nothing changed after the start, not that the server chose its seed blindly.",
    passed: "The record holds",
    failed: "The record does not hold",
    seen: "It has the commitment that this browser saw before the match ended.",
    unseen:
      "This browser did not see the match before it ended, so compare the commitment with one noted at the start.",
    pick: "Check a record file",
    unreadable: "That file cannot be read.",
  },
  es: {
    title: "Comprobar el juego limpio",
    how: "Una partida muestra desde el principio una huella de su semilla secreta: su compromiso. Tu navegador repite el acta a partir de esa semilla y comprueba cada carta, hechizo y respuesta a un disparo.",
    limit: "Esto demuestra que nada cambió tras el inicio, no que el servidor eligiera su semilla a ciegas.",
    passed: "El acta es correcta",
    failed: "El acta no es correcta",
    seen: "Tiene el compromiso que este navegador vio antes de que acabara la partida.",
    unseen:
      "Este navegador no vio la partida antes de que acabara: compara el compromiso con uno anotado al principio.",
    pick: "Comprobar un archivo de acta",
    unreadable: "No se puede leer ese archivo.",
  },
  ca: {
    title: "Comprova el joc net",
    how: "Una partida mostra des del principi una empremta de la seva llavor secreta: el compromís. El teu navegador repeteix l'acta a partir d'aquesta llavor i comprova cada carta, encanteri i resposta a un tret.",
    limit:
      "Això demostra que res no va canviar després de l'inici, no que el servidor triés la llavor a cegues.",
    passed: "L'acta és correcta",
    failed: "L'acta no és correcta",
    seen: "Té el compromís que aquest navegador va veure abans que s'acabés la partida.",
    unseen:
      "Aquest navegador no va veure la partida abans que s'acabés: compara el compromís amb un d'anotat al principi.",
    pick: "Comprova un fitxer d'acta",
    unreadable: "Aquest fitxer no es pot llegir.",
  },
});

/** UTF-8 takes at most three bytes for what a string counts as one, so a cut file is still too long. */
const MAX_BYTES_READ = 3 * MAX_RECORD_LENGTH + 6;

/** `id` is the match that the record should be of. A file's is whichever it says. */
function judge(text: string, id?: string): { passed: boolean; lines: string[] } {
  const checked = verifyRecord(text);
  if (!checked.ok) return { passed: false, lines: [checked.refusal.detail[lang]] };
  const { commitment, pledges } = keptMatch(id ?? checked.value.id);
  const swapped = commitment && compareWitnessed(checked.value, { commitment, events: pledges });
  if (swapped) return { passed: false, lines: [swapped.refusal.detail[lang]] };
  const lines = describeVerified(checked.value, lang);
  return { passed: true, lines: [...lines, commitment ? words.seen : words.unseen] };
}

/** Opens the check of a record file and, first, of the record of the match on the page. */
export async function openVerification(match?: {
  id: string;
  record: Promise<Answer<object>>;
}): Promise<void> {
  const report = h("div", { class: "report", role: "status" });
  const show = (text: string, id?: string): void => {
    const { passed, lines } = judge(text, id);
    const heading = h("h3", {}, passed ? words.passed : words.failed);
    fill(set(report, { "data-passed": `${passed}` }), heading, ...lines.map((line) => h("p", {}, line)));
  };
  const fail = (why: string): void => {
    fill(set(report, { "data-passed": "false" }), h("p", {}, why));
  };
  const onchange = (): void => {
    const [file] = picker.files ?? [];
    // Unlike `Blob.text`, a reader honours a byte-order mark, and PowerShell saves in UTF-16.
    const reader = new FileReader();
    reader.onload = () => show(reader.result as string);
    reader.onerror = () => fail(words.unreadable);
    if (file) reader.readAsText(file.slice(0, MAX_BYTES_READ));
    // Otherwise the same file, once mended, could not be picked again.
    picker.value = "";
  };
  const picker = h("input", { type: "file", onchange });
  openDialog(
    words.title,
    h(
      "div",
      { class: "stack" },
      report,
      h("p", {}, words.how),
      h("small", {}, words.limit),
      h("label", { class: "button file-picker" }, words.pick, set(picker, { class: "visually-hidden" })),
    ),
  );
  if (!match) return;
  const answer = await match.record;
  if (answer.ok) show(JSON.stringify(answer.value), match.id);
  else fail(answer.problem.detail);
}
