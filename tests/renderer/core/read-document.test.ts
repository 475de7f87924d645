import fc from 'fast-check';
import { expect, test } from 'vitest';
import { explain } from '../../../renderer/core/explain.ts';
import { readDocument } from '../../../renderer/core/read-document.ts';
import { ROUND_FILE } from '../../../renderer/core/round.ts';
import { parseJson } from '../../../renderer/core/text-file.ts';
import { finished } from '../../electron/store/fixtures.ts';
import { sized } from '../../soak.ts';

const roundWith = (changes) => JSON.stringify({ ...finished(), ...changes });

test.each([
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${roundWith({})}`)],
  ['UTF-16 with a BOM', Buffer.from(`\ufeff${roundWith({})}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(roundWith({}), 'utf16le').swap16()],
  ['a comment', Buffer.from(`// Saturday\n${roundWith({})} /* at the park */`)],
  ['a trailing comma', Buffer.from(roundWith({}).replace(/}$/, ',}'))],
])('%s is read', (_, bytes) => {
  expect(readDocument(ROUND_FILE, bytes)).toEqual({ ok: true, value: finished() });
});

test.each([
  ['it is empty', '\0\0\0\0'],
  ['it is not UTF-8 or UTF-16 text', [0x7b, 0xff, 0x7d]],
  ['line 2, column 12: the file ends too soon', '{\n  "format":'],
  ['line 2, column 9: "a" is given twice', '{"b": {"a": 1},\n"a": 1, "\\u0061": 2}'],
  ['line 1, column 65: the brackets are nested too deeply', `${'['.repeat(1e5)}${']'.repeat(1e5)}`],
  ['it needs a "format"', '[]'],
  ['it needs a "format"', `{"__proto__": ${roundWith({})}}`],
  ['a "version" that is a number', '{"format":"minigolf-1000/course","version":"1"}'],
  ['its format is not minigolf-1000/round', roundWith({ format: 'minigolf-1000/course' })],
  ['version 3, from a newer Mini Golf 1000', roundWith({ version: 3 })],
  ['player 2, name: is missing', roundWith({ players: [{ name: 'Ann' }, {}] })],
  ['scores: needs a row for each player', roundWith({ scores: [[1, 2, 3]] })],
  ['over the limit of 8 MB', ' '.repeat(2 ** 23 + 1)],
])('a bad file is refused with: %s', (cause, content) => {
  expect(explain(readDocument(ROUND_FILE, Buffer.from(content)).problem)).toContain(cause);
});

test('any JSON is read as the language reads it', () => {
  const property = fc.property(fc.json({ maxDepth: 6, stringUnit: 'binary' }), (text) => {
    expect(parseJson(Buffer.from(text))).toEqual({ ok: true, value: JSON.parse(text) });
  });
  fc.assert(property, { seed: 1, numRuns: sized(300, 20_000) });
});
