import { startRuntime } from "../support/runtime.ts";

const [folder, port] = process.argv.slice(2);
process.send((await startRuntime(folder, { port: Number(port) })).origin);
process.on("disconnect", () => process.exit());
