import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { safeFileName, suggestName } from '../../../electron/export/file-name.ts';
import { writeOutput } from '../../../electron/export/write-output.ts';
import { explain } from '../../../renderer/core/explain.ts';
import { filesIn, finished, tempFolder } from '../store/fixtures.ts';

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

test("a command's output is written, or the failure names the path and its cause", async () => {
  const folder = tempFolder();
  await writeOutput(join(folder, 'card.txt'), Buffer.from('card'));
  const blocked = join(folder, 'card.txt', 'card.csv');
  const { problem } = await writeOutput(blocked, Buffer.from('card'));
  expect(explain(problem)).toContain(`Could not write ${blocked}: `);
  expect(filesIn(folder)).toEqual({ 'card.txt': 'card' });
});
