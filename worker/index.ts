export { app as default } from "./api/app.ts";
export { MatchObject } from "./match/match-object.ts";
