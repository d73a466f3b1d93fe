export { app as default } from "./api/app.ts";
export { LogObject } from "./log/log-object.ts";
export { MatchObject } from "./match/match-object.ts";
export { PassObject } from "./pass/pass-object.ts";
export { PlayerObject } from "./player/player-object.ts";
export { QuickMatchObject } from "./player/quick-match-object.ts";
export { RoomObject } from "./room/room-object.ts";
