// The one way in which a route or another object reaches a Durable Object.
import { type Outcome, ok, type Refused, refuser } from "../../engine/outcome.ts";
import { checkDisk, diskFull, SHORTAGE_REFUSALS, shortageIn } from "./shortage.ts";
import { admit, type SupervisorEnv } from "./supervisor.ts";

export const OBJECT_REFUSALS = { busy: 503, server_full: 503, ...SHORTAGE_REFUSALS } as const;
const refuse = refuser(OBJECT_REFUSALS);

export const BUSY = refuse("busy", {
  en: "The server is busy or restarting. Try again in a moment.",
  es: "El servidor está ocupado o reiniciándose. Vuelve a intentarlo en un momento.",
  ca: "El servidor està ocupat o s'està reiniciant. Torna-ho a provar d'aquí a un moment.",
});

const SERVER_FULL = refuse("server_full", {
  en: "This server holds as many live matches as it can. Try again in a minute or two.",
  es: "Este servidor ya tiene todas las partidas activas que admite. Vuelve a intentarlo en un par de minutos.",
  ca: "Aquest servidor ja té totes les partides actives que admet. Torna-ho a provar d'aquí a un parell de minuts.",
});

/** The object is there, and will answer once the server has recovered or been updated. */
export function isTemporary({ refusal }: Refused): boolean {
  return refusal.status >= 500 || refusal.code === "newer_format";
}

const ATTEMPTS = 3;
const FIRST_RETRY_MS = 50;

export interface ObjectCall<Class extends Rpc.DurableObjectBranded, Value> {
  namespace: DurableObjectNamespace<Class>;
  name: string;
  /** The refusal if there is no such object. Left out, the call makes one. */
  missing?: Refused;
  /** Whether making the call twice does no more than making it once. */
  repeatable: boolean;
  call(stub: DurableObjectStub<Class>): Promise<Outcome<Value>>;
}

/** Cloudflare marks an error that a new stub may not meet, and one that a retry would only make worse. */
type PlatformError = Error & { retryable?: boolean; overloaded?: boolean };

export async function askObject<Class extends Rpc.DurableObjectBranded, Value>(
  env: SupervisorEnv,
  objectCall: ObjectCall<Class, Value>,
): Promise<Outcome<Value>> {
  const { SUPERVISOR } = env;
  if (!SUPERVISOR) return callWithRetries(env, objectCall);
  const { namespace, name, missing } = objectCall;
  const id = namespace.idFromName(name).toString();
  const admission = await admit(SUPERVISOR, id, !missing);
  if (admission === "missing") return missing as Refused;
  if (admission !== "admitted") return admission === "disk_full" ? diskFull() : SERVER_FULL;
  try {
    return await callWithRetries(env, objectCall);
  } catch (error) {
    if (await checkDisk(SUPERVISOR)) return diskFull();
    // The supervisor reads this line to name the file, should it be damaged.
    console.error(`Object ${id} failed.`);
    throw error;
  }
}

async function callWithRetries<Class extends Rpc.DurableObjectBranded, Value>(
  env: SupervisorEnv,
  { namespace, name, repeatable, call }: ObjectCall<Class, Value>,
): Promise<Outcome<Value>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return detach(await call(namespace.getByName(name)));
    } catch (error) {
      const shortage = shortageIn(error, env);
      if (shortage) return shortage;
      const { retryable, overloaded } = error as PlatformError;
      if (!retryable && !overloaded) throw error;
      if (overloaded || !repeatable || attempt === ATTEMPTS) return BUSY;
      await scheduler.wait(FIRST_RETRY_MS * 2 ** attempt * Math.random());
    }
  }
}

/** An answer arrives with a disposer. If an object gave that as its own answer, its caller would have to dispose of it. */
function detach<Value>(answer: Outcome<Value>): Outcome<Value> {
  return answer.ok ? ok(answer.value) : { ok: false, refusal: answer.refusal };
}
