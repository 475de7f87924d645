import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

const CONTENT_TYPES = new Map([
  ['index.html', 'text/html; charset=utf-8'],
  ['style.css', 'text/css; charset=utf-8'],
  ['game.js', 'text/javascript; charset=utf-8'],
  ['worker.js', 'text/javascript; charset=utf-8'],
  ['shared.js', 'text/javascript; charset=utf-8'],
  ['icon.png', 'image/png'],
]);

/** The page may load its own files and nothing else. */
const POLICY = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': "'self'",
  'img-src': "'self' data:",
  'base-uri': "'none'",
  'form-action': "'none'",
  'frame-ancestors': "'none'",
};

export type PageFile = {
  readonly body: Uint8Array<ArrayBuffer>;
  readonly headers: Record<string, string>;
};

/** A file of the built page. Only the listed names are served, so no path can lead elsewhere. */
export async function readPageFile(
  name: string,
  policyChanges: Record<string, string> = {},
): Promise<PageFile | undefined> {
  const contentType = CONTENT_TYPES.get(name);
  if (!contentType) return undefined;
  const directives = Object.entries({ ...POLICY, ...policyChanges });
  return {
    body: await readFile(join(import.meta.dirname, 'page', name)),
    headers: {
      'Content-Type': contentType,
      'Content-Security-Policy': directives.map((directive) => directive.join(' ')).join('; '),
      'X-Content-Type-Options': 'nosniff',
    },
  };
}
