// The frame of a report: one file, with no script and nothing to fetch.

import type { Lang } from "../words/language.ts";

/** Markup that is ours. Everything else that goes into a page is text. */
export class Html {
  constructor(readonly markup: string) {}
}

type Part = Html | string | number | undefined | Part[];

const STYLE = `
:root { color-scheme: light dark; --ink: #24211c; --paper: #fffdf8; --faint: #655f54; --rule: #d9d2c3;
  --wash: #f4efe4; --wrong: #fbdcd5; --right: #dcefd6; --typed: #1c549c; }
@media (prefers-color-scheme: dark) { :root { --ink: #ece7dc; --paper: #1d1b18; --faint: #b0a999;
  --rule: #4a453c; --wash: #292621; --wrong: #5f2a22; --right: #27462a; --typed: #9cc4fa; } }
body { font: 1rem/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 60rem; margin: 0 auto; padding: 1rem; overflow-wrap: break-word; }
h1 { margin-bottom: 0; } h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
table { border-collapse: collapse; }
th, td { padding: .25rem .75rem; border-bottom: 1px solid var(--rule); text-align: left; }
.figure { text-align: right; font-variant-numeric: tabular-nums; }
.faint { color: var(--faint); }
.total { font-size: 2rem; font-weight: bold; margin: .5rem 0; }
pre { margin: 0; padding: .5rem .75rem; background: var(--wash); white-space: pre-wrap; overflow-wrap: anywhere; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: .5rem; }
.sides h3 { margin: .75rem 0 .25rem; font-size: 1rem; }
mark { color: inherit; font-weight: bold; background: var(--wrong); } .expected mark { background: var(--right); }
kbd { font: inherit; font-weight: bold; color: var(--typed); } kbd::before { content: "⌨ "; }
a { color: var(--typed); } .wide { overflow-x: auto; } tr > th[scope="row"] { font-weight: normal; white-space: nowrap; }
.spread { width: min(100%, 36rem); } .bar { width: 60%; }
.bar div { height: 1rem; background: var(--typed); print-color-adjust: exact; }
section { break-inside: avoid; }
`;

export function html(markup: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: markup }, ...parts.map(write)));
}

function write(part: Part = ""): string {
  if (Array.isArray(part)) return part.map(write).join("");
  if (part instanceof Html) return part.markup;
  return `${part}`.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function page(title: string, lang: Lang, body: Html): string {
  return html`<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Html(STYLE)}</style>
<main>${body}</main>
</html>
`.markup;
}
