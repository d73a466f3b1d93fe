/** Cloudflare serves only names, so a bare address is this machine or one on its network. */
const NEARBY_HOST = /^(localhost|[\d.]+|\[.+\])$/;

/**
 * The headers that accept a match's socket. Compressing two views takes a fifth of a move's time on the thread that
 * all local matches share, which pays only over the internet. The runtime declines when its offer names no extension
 * that it knows, and takes an empty one for no preference.
 */
export function compressionFor(request: Request): HeadersInit {
  return NEARBY_HOST.test(new URL(request.url).hostname) ? { "sec-websocket-extensions": "none" } : {};
}
