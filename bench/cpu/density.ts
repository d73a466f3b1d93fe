// The yardstick, as a module for `--bot`. It lives with the arena, where it is a level.
export { createCpu } from "../../bots/density.ts";
