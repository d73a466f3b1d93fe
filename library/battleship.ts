// `sobremesa/battleship`. Each name here is a promise to outside programs, so add one only when it is needed.
export { type Cpu, type CpuSetup, createCpu } from "../games/battleship/cpu/index.ts";
export { type BoardRules, boardRules, PRESETS, type Ship } from "../games/battleship/model/fleet.ts";
export { type Shot, shotsOn } from "../games/battleship/model/marks.ts";
export type { Level, Options } from "../games/battleship/model/options.ts";
export type { Battleship, Move, PastMatch, View } from "../games/battleship/model/types.ts";
