export const LOOPBACK = "127.0.0.1";

/** What a command tells the process that holds its runtime. */
export interface RuntimePlan {
  dist: string;
  folder: string;
  port: number;
  instance: string;
}

const VARIABLES = ["LOG_SECRET", "ALLOWED_ORIGINS"];

/** The Worker's optional variables that the environment sets. */
export function variablesIn(env: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(VARIABLES.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
}
