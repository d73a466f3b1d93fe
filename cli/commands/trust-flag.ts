import type { Flag } from "./command.ts";

/** For every command that starts other people's code. */
export const TRUST_FLAG: Flag = {
  syntax: "--trust",
  about: {
    en: "do not confine the code: it runs with your rights",
    es: "no confina el código: se ejecuta con tus permisos",
    ca: "no confina el codi: s'executa amb els teus permisos",
  },
};
