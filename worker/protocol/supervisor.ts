// What the Worker and the terminal that runs it tell each other.

export type Admission = "admitted" | "missing" | "server_full" | "disk_full";

/** What the runtime tells a command on its own computer. It knows no capacity once its supervisor has gone. */
export interface LocalRuntime {
  supervisorPid: number;
  capacity?: number;
}
