export { type Cpu, type CpuSetup, createCpu } from "../../../../games/battleship/cpu/index.ts";
