import { isAllSaved } from "../storage/storage.ts";
import { askFirst } from "../ui/dialog.ts";
import { button, fill, h } from "../ui/dom.ts";
import { downloadFile } from "../ui/download.ts";
import { choiceField } from "../ui/fields.ts";
import { onDemand } from "../ui/notice.ts";
import type { CodeMirror } from "./code-mirror.ts";
import { keepProgram, keptProgram, starterOf } from "./kept.ts";
import {
  decodeSource,
  fileNameOf,
  LANGUAGE_NAMES,
  LANGUAGES,
  languageOf,
  type Program,
} from "./languages.ts";
import { words } from "./words.ts";

const MAX_FILE_KB = 500;

/** The bot's code, kept as it is typed. It is in a plain field until CodeMirror has come. */
export class Editor {
  program = keptProgram();
  readonly element: HTMLElement;
  private codeMirror?: CodeMirror;
  private loading?: Promise<void>;
  private readonly plain = h("textarea", {
    "aria-label": words.code,
    spellcheck: "false",
    autocapitalize: "off",
    oninput: () => this.edit(this.plain.value),
  });
  private readonly sheet = h("div", { class: "sheet" }, this.plain);
  private readonly fault = h("p", { class: "fault", role: "alert" });
  private readonly foot = h("small", {}, words.keys);
  private readonly languages = choiceField(
    words.language,
    LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]]),
    this.program.language,
  );

  constructor(private readonly onChange: (program: Program) => void) {
    const picker = h("input", { type: "file", hidden: true, onchange: () => this.open(picker) });
    this.languages.element.addEventListener("input", () => this.replace(keptProgram(this.languages.value())));
    this.element = h(
      "section",
      { class: "panel editor", "aria-label": words.code },
      h(
        "div",
        { class: "row" },
        this.languages.element,
        button(words.open, () => picker.click(), "quiet"),
        button(words.download, () => this.download(), "quiet"),
        button(words.restart, () => this.restart(), "quiet"),
        picker,
      ),
      this.fault,
      this.sheet,
      this.foot,
    );
    this.show(this.program);
    // Another tab may have changed the code.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.catchUp());
  }

  loadCodeMirror(): Promise<void> {
    if (this.loading) return this.loading;
    fill(this.foot, h("label", {}, h("progress"), ` ${words.loadingEditor}`));
    this.loading = onDemand(import("./code-mirror.ts"), ({ CodeMirror }) => {
      const { plain } = this;
      const host = h("div");
      const hadFocus = document.activeElement === plain;
      fill(this.sheet, host);
      const changed = (source: string): void => this.edit(source);
      this.codeMirror = new CodeMirror(host, { label: words.code, phrases: words.phrases, changed });
      this.codeMirror.show(this.program);
      if (hadFocus) this.codeMirror.focusAt(plain.selectionStart, plain.selectionEnd);
    }).then(() => void fill(this.foot, words.keys));
    return this.loading;
  }

  /** Marks a line of a program, if that is still the one on show. */
  async mark({ source }: Program, line: number): Promise<void> {
    await this.loadCodeMirror();
    if (source === this.program.source) this.codeMirror?.markLine(this.startOf(line));
  }

  goTo(line: number): void {
    const start = this.startOf(line);
    this.codeMirror?.focusAt(start);
    this.plain.setSelectionRange(start, start);
    this.plain.focus();
  }

  private startOf(line: number): number {
    const before = this.program.source
      .split("\n")
      .slice(0, -1)
      .slice(0, Math.max(0, line - 1));
    return before.reduce((start, text) => start + text.length + 1, 0);
  }

  private show(program: Program): void {
    this.program = program;
    this.plain.value = program.source;
    this.codeMirror?.show(program);
    const radio = this.languages.element.querySelectorAll("input")[LANGUAGES.indexOf(program.language)];
    if (radio) radio.checked = true;
  }

  private edit(source: string): void {
    this.program = { ...this.program, source };
    keepProgram(this.program);
    fill(this.fault, !isAllSaved() && words.notKept);
    this.onChange(this.program);
  }

  private replace(program: Program): void {
    this.show(program);
    this.edit(program.source);
  }

  private catchUp(): void {
    const kept = keptProgram(this.program.language);
    if (kept.source !== this.program.source) this.show(kept);
  }

  private download(): void {
    downloadFile(fileNameOf(this.program), "application/octet-stream", this.program.source);
  }

  private restart(): Promise<void> {
    const { language } = this.program;
    return this.offer({ language, source: starterOf(language) });
  }

  private async open(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    // Otherwise the same file could not be chosen again.
    picker.value = "";
    if (!file) return;
    const language = languageOf(file.name);
    if (!language) return void fill(this.fault, words.notABot(file.name));
    if (file.size > MAX_FILE_KB * 1024) return void fill(this.fault, words.tooLarge(file.name, MAX_FILE_KB));
    const source = decodeSource(new Uint8Array(await file.arrayBuffer()));
    if (source?.trim()) await this.offer({ language, source });
    else fill(this.fault, words.noCode(file.name));
  }

  /** Asks first, if the pupil's own work in that language would be lost. */
  private async offer(program: Program): Promise<void> {
    const { language, source } = program;
    const losesNothing = [source, starterOf(language)].includes(keptProgram(language).source);
    if (losesNothing || (await askFirst(words.replace(LANGUAGE_NAMES[language])))) this.replace(program);
  }
}
