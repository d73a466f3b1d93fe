import { h } from "../ui/dom.ts";
import { showPage } from "../ui/frame.ts";
import { translated } from "../ui/language.ts";
import { notice } from "../ui/notice.ts";

const words = translated({
  en: {
    title: "No table here",
    detail: "There is no page at this address. The link may have been cut short.",
  },
  es: {
    title: "Aquí no hay mesa",
    detail: "No hay ninguna página en esta dirección. Quizá el enlace esté cortado.",
  },
  ca: {
    title: "Aquí no hi ha taula",
    detail: "No hi ha cap pàgina en aquesta adreça. Potser l'enllaç està tallat.",
  },
});

const message = notice(words.title, words.detail);
message.classList.add("spilt");
showPage(words.title, h("h1", { class: "visually-hidden" }, "404"), message);
