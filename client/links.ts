/** The address of a match's page. An invite rides in the fragment, which no server or preview sees. */
export interface MatchLink {
  origin: string;
  game: string;
  id: string;
  invite?: string;
}

export function makeMatchLink({ origin, game, id, invite }: MatchLink): string {
  return `${origin}/${game}/?match=${id}${invite ? `#invite=${invite}` : ""}`;
}

export function parseMatchLink(text: string): MatchLink | undefined {
  const url = parseUrl(text);
  if (!url) return undefined;
  const { origin, pathname, searchParams, hash } = url;
  const [, game] = pathname.split("/");
  const id = searchParams.get("match");
  const invite = new URLSearchParams(hash.slice(1)).get("invite") ?? undefined;
  return game && id ? { origin, game, id, invite } : undefined;
}

/** `URL.parse`, which the oldest browsers lack. */
export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
