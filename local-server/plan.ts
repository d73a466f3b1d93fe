export const LOOPBACK = "127.0.0.1";

export function originAt(port: number | null): string {
  return `http://${LOOPBACK}:${port}`;
}

/** What a command tells the process that holds its runtime. */
export interface RuntimePlan {
  dist: string;
  folder: string;
  port: number;
  instance: string;
}

/** Something wrong with the data folder that only its user can put right. */
export type Trouble = { kind: "disk full" } | { kind: "damage"; files: string[] };

/** What that process tells the command: once how the start went, and any trouble as it comes. */
export type SupervisorMessage = { started: true } | { fault: string } | { trouble: Trouble };

const VARIABLES = ["LOG_SECRET", "PUBLIC_LOG", "ALLOWED_ORIGINS", "RETENTION_DAYS", "ROWS_A_ROOM"];

/** The Worker's optional variables that the environment sets. */
export function variablesIn(env: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(VARIABLES.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
}
