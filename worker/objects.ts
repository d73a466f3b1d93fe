// The one way in which a route reaches a Durable Object.
import { type Outcome, type Refused, refuser } from "../engine/outcome.ts";

export const OBJECT_REFUSALS = { busy: 503 } as const;
const refuse = refuser(OBJECT_REFUSALS);

const BUSY = refuse("busy", {
  en: "The server is busy or restarting. Try again in a moment.",
  es: "El servidor está ocupado o reiniciándose. Vuelve a intentarlo en un momento.",
  ca: "El servidor està ocupat o s'està reiniciant. Torna-ho a provar d'aquí a un moment.",
});

const ATTEMPTS = 3;
const FIRST_RETRY_MS = 50;

/** What `sobremesa serve` knows that the runtime under it does not. Absent on Cloudflare. */
export interface LocalHostEnv {
  LOCAL_HOST?: {
    /** Locally, merely reaching an object makes a file for it. */
    stores(objectId: string): Promise<boolean>;
    /** Refuses a new object if the live ones would suffer for it. */
    admit(): Promise<Refused | undefined>;
  };
}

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
  { LOCAL_HOST }: LocalHostEnv,
  { namespace, name, missing, repeatable, call }: ObjectCall<Class, Value>,
): Promise<Outcome<Value>> {
  if (LOCAL_HOST && !(await LOCAL_HOST.stores(namespace.idFromName(name).toString()))) {
    const refusal = missing ?? (await LOCAL_HOST.admit());
    if (refusal) return refusal;
  }
  for (let attempt = 1; ; attempt++) {
    try {
      return await call(namespace.getByName(name));
    } catch (error) {
      const { retryable, overloaded } = error as PlatformError;
      if (!retryable && !overloaded) throw error;
      if (overloaded || !repeatable || attempt === ATTEMPTS) return BUSY;
      await scheduler.wait(FIRST_RETRY_MS * 2 ** attempt * Math.random());
    }
  }
}
