// Passes and recovery codes on the wire.
import * as z from "zod";
import { refuser } from "../../engine/outcome.ts";
import { makerKeySchema } from "./match.ts";

const MAX_SECRET_LENGTH = 2048;

export const issuedPassSchema = z.object({
  pass: z.string().describe("A page takes it in its address, as `#pass=…`."),
  expiresAt: z.iso.datetime(),
});
export type IssuedPass = z.infer<typeof issuedPassSchema>;

export const renewalSchema = z.object({
  recoveryCode: z.string(),
  nextToken: z
    .string()
    .optional()
    .describe(
      "If a link of release 1.1.0 may hold the token. Keep this one and ask again with it, and only it will work.",
    ),
});
export type Renewal = z.infer<typeof renewalSchema>;

export const openingSchema = z.strictObject({
  secret: z.string().max(MAX_SECRET_LENGTH).describe("A pass, its link or a recovery code, as typed."),
  key: makerKeySchema,
});

export const PASS_REFUSALS = { wrong_secret: 401 } as const;

export const WRONG_SECRET = refuser(PASS_REFUSALS)("wrong_secret", {
  en: "That link or code opens nothing. A link works once, for ten minutes, and only the latest recovery code works.",
  es: "Ese enlace o código no abre nada. Un enlace vale una vez, durante diez minutos, y solo vale el último código de recuperación.",
  ca: "Aquest enllaç o codi no obre res. Un enllaç val una vegada, durant deu minuts, i només val l'últim codi de recuperació.",
});
