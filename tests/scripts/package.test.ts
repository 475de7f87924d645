import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/bootstrap/root.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('the licences that ship cover the font, the libraries and what they bring, but no tool', () => {
  const licences = read('dist/LICENCES.md');
  expect(licences).toContain('font.json');
  expect(licences).toContain(read('node_modules/zustand/LICENSE').trim());
  // Only fast-png asks for this one.
  expect(licences).toContain(read('node_modules/fflate/LICENSE').trim());
  expect(licences).not.toContain('## esbuild');
});

test('our own code and assets in the desktop packages come to less than 1 MB', () => {
  const page = readdirSync(join(ROOT, 'dist/page')).map((name) => `page/${name}`);
  const bytes = ['main.cjs', 'preload.cjs', 'LICENCES.md', ...page]
    .map((name) => statSync(join(ROOT, 'dist', name)).size)
    .reduce((total, size) => total + size);
  expect(bytes).toBeLessThan(1_000_000);
});
