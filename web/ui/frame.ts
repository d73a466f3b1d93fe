import { reloadWhenPlayerLeaves } from "../storage/player.ts";
import { load, loadForTab, reloadWhenWiped, save } from "../storage/storage.ts";
import { type Child, fill, h, iconButton, part, set } from "./dom.ts";
import { toast } from "./feedback.ts";
import { lang, translated } from "./language.ts";
import { canReload, onDemand } from "./notice.ts";
import { playSound, soundIsOn } from "./sound.ts";

const LANGUAGE_NAMES = [
  ["en", "English"],
  ["es", "Español"],
  ["ca", "Català"],
];

const CARRIED_FIELDS = "fields";

const words = translated({
  en: {
    language: "Language",
    languageStays: "Changing the language needs a connection and the browser's storage.",
    player: "Your player",
    dark: "Dark theme",
    sound: "Sound",
    games: "All games",
    log: "Match log",
    notices: "Licences",
  },
  es: {
    language: "Idioma",
    languageStays: "Cambiar de idioma necesita conexión y el almacenamiento del navegador.",
    player: "Tu jugador",
    dark: "Tema oscuro",
    sound: "Sonido",
    games: "Todos los juegos",
    log: "Registro",
    notices: "Licencias",
  },
  ca: {
    language: "Idioma",
    languageStays: "Canviar d'idioma necessita connexió i la memòria del navegador.",
    player: "El teu jugador",
    dark: "Tema fosc",
    sound: "So",
    games: "Tots els jocs",
    log: "Registre",
    notices: "Llicències",
  },
});

function isDark(): boolean {
  const theme = load("theme");
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function applyTheme(): void {
  set(document.documentElement, { lang, "data-theme": load("theme") });
}

function toggle(icon: string, label: string, isOn: () => boolean, turn: (on: boolean) => void): HTMLElement {
  const show = (): HTMLElement => set(element, { "aria-pressed": isOn() });
  const element = iconButton(icon, label, () => {
    turn(!isOn());
    show();
  });
  addEventListener("storage", show);
  return show();
}

function languageSwitch(): HTMLElement {
  const carry = (step: "reloadWithFields" | "unpackFields"): Promise<void> =>
    onDemand(import("./carried-fields.ts"), (fields) => fields[step](CARRIED_FIELDS));
  const onchange = async (): Promise<void> => {
    if (await canReload()) {
      save("lang", select.value);
      return carry("reloadWithFields");
    }
    select.value = lang;
    toast(words.languageStays);
  };
  const select = h(
    "select",
    { "aria-label": words.language, onchange },
    ...LANGUAGE_NAMES.map(([value, name]) =>
      h("option", { value, lang: value, selected: value === lang }, name),
    ),
  );
  if (loadForTab(CARRIED_FIELDS)) void carry("unpackFields");
  return select;
}

/** The focus comes back there after a change of language, and what opens under it must not take it away. */
export function isInHeader(): boolean {
  return part("header").contains(document.activeElement);
}

/** Draws what every page has around its own content. */
export function showPage(title: string, ...content: Child[]): void {
  document.title = `${title} · Sobremesa`;
  applyTheme();
  // Another tab may switch it.
  addEventListener("storage", applyTheme);
  reloadWhenPlayerLeaves();
  reloadWhenWiped();
  fill(
    part("header"),
    h("a", { class: "brand", href: "/" }, "Sobremesa"),
    languageSwitch(),
    h("a", {
      class: "icon-button player",
      href: "/player/",
      title: words.player,
      "aria-label": words.player,
    }),
    toggle("sound", words.sound, soundIsOn, (on) => {
      save("sound", on);
      playSound("turn");
    }),
    toggle("theme", words.dark, isDark, (on) => {
      save("theme", on ? "dark" : "light");
      applyTheme();
    }),
  );
  fill(part("main"), ...content);
  fill(
    part("footer"),
    h("a", { href: "/" }, words.games),
    h("a", { href: "/log/" }, words.log),
    h("a", { href: "/api/openapi.json" }, "API"),
    h("a", { href: "/notices.txt" }, words.notices),
  );
}
