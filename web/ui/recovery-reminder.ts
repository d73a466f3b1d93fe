import { keptPlayer } from "../storage/player.ts";
import { h } from "./dom.ts";
import { translated } from "./language.ts";

const words = translated({
  en: { why: "A browser may forget your matches after a week away. ", how: "Keep a recovery code" },
  es: {
    why: "El navegador puede olvidar tus partidas tras una semana sin venir. ",
    how: "Guarda un código de recuperación",
  },
  ca: {
    why: "El navegador pot oblidar les teves partides si no vens en una setmana. ",
    how: "Guarda un codi de recuperació",
  },
});

/** For a player who has a result to lose, until they have a way back. */
export function recoveryReminder(): HTMLElement | undefined {
  const player = keptPlayer();
  if (!player || player.hasRecoveryCode) return undefined;
  return h("small", { class: "reminder" }, words.why, h("a", { href: "/player/#recovery" }, words.how));
}
