import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { circle } from '../../../renderer/tandy/circle.ts';
import { createFramebuffer, pset, toPixels } from '../../../renderer/tandy/framebuffer.ts';
import { get, put } from '../../../renderer/tandy/get-put.ts';
import { box, fill, line } from '../../../renderer/tandy/line.ts';
import { paint } from '../../../renderer/tandy/paint.ts';
import { pictureOf } from './picture.ts';

function run(ops) {
  const screen = createFramebuffer();
  const sprites = new Map();
  const statements = {
    pset,
    line,
    box,
    fill,
    circle,
    paint,
    get: (_, name, ...corners) => sprites.set(name, get(screen, ...corners)),
    put: (_, name, x, y, mode) => put(screen, x, y, sprites.get(name), mode),
  };
  for (const [statement, ...args] of ops) statements[statement](screen, ...args);
  return screen;
}

const path = process.env.TANDY_VECTORS;

describe("PC-BASIC's reference pictures", () => {
  if (!path) {
    test('match', ({ skip }) => {
      console.warn('The reference pictures are skipped: TANDY_VECTORS names no file.');
      skip('TANDY_VECTORS names no file');
    });
    return;
  }
  const { cases } = JSON.parse(readFileSync(path, 'utf8'));

  test('are all there', () => expect(cases).toHaveLength(120));

  test.for(cases)('$name', ({ ops, sha256, lit, origin, rows }) => {
    const screen = run(ops);
    if (rows) {
      expect(pictureOf(screen, rows[0].length, rows.length, ...origin)).toEqual(
        rows.map((row) => row.toLowerCase().replaceAll('0', '.')),
      );
    }
    const pixels = toPixels(screen);
    expect(pixels.filter(Boolean)).toHaveLength(lit);
    expect(createHash('sha256').update(pixels).digest('hex')).toBe(sha256);
  });
});
