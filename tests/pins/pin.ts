import { createHash } from 'node:crypto';
import { expect } from 'vitest';

/** A short hash of any number of byte arrays and strings. */
export function digest(parts) {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 16);
}

/** Holds lines against a file in `recorded/`. After a change that is meant, `vitest -u` rewrites it. */
export const expectPinned = (lines, name) =>
  expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(`./recorded/${name}.txt`);
