import type { Problem } from "../../worker/api/contract.ts";
import { isAllSaved, loadForTab, saveForTab } from "../storage/storage.ts";
import { button, type Child, h, set } from "./dom.ts";
import { toast } from "./feedback.ts";
import { translated } from "./language.ts";

const words = translated({
  en: {
    waiting: "Laying the table…",
    offline: "No connection",
    unknown: "No such match",
    failed: "Something went wrong",
    retry: "Try again",
    home: "All games",
    notLoaded: "That part of the page did not load. Check the connection and reload.",
  },
  es: {
    waiting: "Poniendo la mesa…",
    offline: "Sin conexión",
    unknown: "Esta partida no existe",
    failed: "Algo ha fallado",
    retry: "Reintentar",
    home: "Todos los juegos",
    notLoaded: "Esa parte de la página no se ha cargado. Comprueba la conexión y recarga.",
  },
  ca: {
    waiting: "Parant taula…",
    offline: "Sense connexió",
    unknown: "Aquesta partida no existeix",
    failed: "Alguna cosa ha fallat",
    retry: "Torna-ho a provar",
    home: "Tots els jocs",
    notLoaded: "Aquesta part de la pàgina no s'ha carregat. Comprova la connexió i recarrega.",
  },
});

/** A state that takes the place of a page's content, with its ways on. */
export function notice(title: string, detail: string, ...ways: Child[]): HTMLElement {
  return h(
    "section",
    { class: "panel notice" },
    h("h2", {}, title),
    h("p", {}, detail),
    h("div", { class: "row" }, ...ways, h("a", { class: "button", href: "/" }, words.home)),
  );
}

export function waitingNotice(): HTMLElement {
  return h("p", { class: "waiting", role: "status" }, words.waiting);
}

export function problemNotice({ status, detail }: Problem, ...ways: Child[]): HTMLElement {
  const title = { 0: words.offline, 404: words.unknown }[status] ?? words.failed;
  const element = set(notice(title, detail, ...ways), { role: "alert" });
  element.classList.add("spilt");
  return element;
}

export function retryButton(retry: () => void): HTMLElement {
  return button(words.retry, retry, "primary");
}

/** Waits for a dynamic `import`, which fails when offline or after a new version was deployed. */
export function onDemand<Module>(loading: Promise<Module>, use: (module: Module) => void): Promise<void> {
  return loading.then(use, async () => {
    if (await reloadForMissingPart()) return;
    toast(words.notLoaded);
    // A browser may not try a failed import again until the page is reloaded.
    addEventListener("online", reloadForMissingPart, { once: true });
  });
}

const RELOADED_AT = "reloadedAt";
/** A part that is missing again so soon will not be mended by another reload. */
const PATIENCE_MS = 30_000;
const PAGE_TIMEOUT_MS = 10_000;

/** Not if it would leave the browser's own error in the page's place, or lose a seat that is not stored. */
export async function canReload(): Promise<boolean> {
  const signal = AbortSignal.timeout(PAGE_TIMEOUT_MS);
  const page = await fetch(location.pathname, { cache: "no-cache", signal }).catch(() => undefined);
  return (page?.ok || page?.status === 404) && isAllSaved();
}

/** Reloads a page that lacks a part, as after a deploy, and tells whether it could. */
async function reloadForMissingPart(): Promise<boolean> {
  if (Date.now() - (loadForTab<number>(RELOADED_AT) ?? 0) < PATIENCE_MS) return false;
  if (!(await canReload())) return false;
  saveForTab(RELOADED_AT, Date.now());
  if (!loadForTab(RELOADED_AT)) return false;
  location.reload();
  return true;
}
