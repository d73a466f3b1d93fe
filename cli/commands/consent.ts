import type { Flag } from "./command.ts";

export interface ConsentFlags {
  yes?: boolean;
}

export const YES_FLAG: Flag = {
  syntax: "--yes",
  about: {
    en: "do not ask first",
    es: "no pregunta antes",
    ca: "no pregunta abans",
  },
};
