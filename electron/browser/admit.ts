import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/**
 * The name that a request asks for, or undefined if it is not the game's own. Any program on this
 * machine and any web site can reach a loopback port. The token stops the programs, Host stops a
 * site that points its own name here, and Origin stops one that posts from its own page.
 */
export function admit(
  { method, url = '', headers }: IncomingMessage,
  game: URL,
): string | undefined {
  const isOwnOrigin = headers.origin === game.origin || (method === 'GET' && !headers.origin);
  const hasToken = isSameSecret(url.slice(0, game.pathname.length), game.pathname);
  if (headers.host !== game.host || !isOwnOrigin || !hasToken) return undefined;
  return url.slice(game.pathname.length);
}
