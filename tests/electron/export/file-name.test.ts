import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName, suggestName } from '../../../electron/export/file-name.ts';
import { finished } from '../store/fixtures.ts';

test.each([
  ['Zoë & 민준', 'Zoë & 민준.csv'],
  ['a/b\\c: "d"?', 'a b c d.csv'],
  ['..hidden. ', 'hidden.csv'],
  ['con', '_con.csv'],
  ['LPT1.old', '_LPT1.old.csv'],
  ['Connie', 'Connie.csv'],
  ['???', 'Mini Golf.csv'],
])('%s becomes %s', (title, name) => {
  expect(safeFileName(title, 'csv')).toBe(name);
});

test('any title gives a short name that Windows allows', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400, size: 'max' }), (title) => {
      const name = safeFileName(title, 'json');
      expect(name).toMatch(/^(?![. ])[^<>:"/\\|?*\p{Cc}\p{Cs}]+\.json$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(255);
    }),
    { seed: 1989 },
  );
});

test('a round with no date is named for its course', () => {
  expect(suggestName(finished({ startedAt: undefined }), 'pdf')).toBe('Mini Golf Back Yard.pdf');
});
