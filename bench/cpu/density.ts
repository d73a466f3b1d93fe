// The yardstick, as a module for `--bot`. It lives in `bots/`, where it is a level.
export { createCpu } from "../../bots/density.ts";
