// Stands in for the global in the client's build for Node, which has none before version 22.
export { WebSocket } from "ws";
