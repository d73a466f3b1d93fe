// The editor proper. It has no words of its own, so one copy serves every language of the page.
import { autocompletion, closeBrackets, closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Program } from "./languages.ts";

export interface EditorSettings {
  label: string;
  /** CodeMirror's own, by their English. */
  phrases: Record<string, string>;
  changed(source: string): void;
}

const SUPPORT = {
  javascript: [javascript(), indentUnit.of("  ")],
  python: [python(), indentUnit.of("    ")],
};

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--tile)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--tile)", fontWeight: "600" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--paper-sunk)", color: "var(--ink-soft)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.5rem" },
  ".cm-activeLineGutter": { background: "var(--line)", color: "var(--ink)" },
  ".cm-tooltip": { border: "1px solid var(--line-strong)", background: "var(--paper)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--tile)", color: "var(--paper)" },
  ".at-fault": {
    background: "color-mix(in srgb, var(--bad) 12%, var(--paper))",
    boxShadow: "inset 3px 0 var(--bad)",
  },
});

/** Takes the start of a line. Its mark stays until the code changes. */
const pointAt = StateEffect.define<number>();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const pointed = effects.find((effect) => effect.is(pointAt));
    if (pointed) return Decoration.set(Decoration.line({ class: "at-fault" }).range(pointed.value));
    return docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Left to itself, Chromium styles what is typed over a selection, and the site's policy reports that. */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== "insertText" || !data || state.selection.main.empty) return false;
    const typed = { userEvent: "input.type", scrollIntoView: true };
    view.dispatch(insertBracket(state, data) ?? state.update(state.replaceSelection(data), typed));
    return true;
  },
});

export class CodeMirror {
  private readonly view: EditorView;

  /** In a shadow root CodeMirror adopts its styles. Elsewhere it writes a `<style>`, which the site's policy refuses. */
  constructor(
    host: HTMLElement,
    private readonly settings: EditorSettings,
  ) {
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root });
  }

  show({ language, source }: Program): void {
    const { label, phrases, changed } = this.settings;
    const extensions = [
      SUPPORT[language],
      [lineNumbers(), highlightActiveLineGutter(), syntaxHighlighting(colours), theme, faultyLine],
      [history(), indentOnInput(), bracketMatching(), closeBrackets(), autocompletion({ icons: false })],
      [EditorView.lineWrapping, typingOverSelection],
      // The page has this key, to play.
      keymap.of([{ key: "Mod-Enter", run: () => true }]),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorState.phrases.of(phrases),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
    ];
    this.view.setState(EditorState.create({ doc: source, extensions }));
  }

  focusAt(anchor: number, head = anchor): void {
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.view.focus();
  }

  markLine(start: number): void {
    this.view.dispatch({ effects: [pointAt.of(start), EditorView.scrollIntoView(start, { y: "center" })] });
  }
}
