export { app as default } from "./api/app.ts";
export { LogObject } from "./api/log-object.ts";
export { MatchObject } from "./match/match-object.ts";
