import { expect, test, vi } from 'vitest';
import { readyHoles } from '../../../electron/cli/progress.ts';
import { CLASSIC } from '../../../holes/classic.ts';
import { lookUp } from '../../../renderer/minigolf/catalogue.ts';

/** What the line said each time it was finished. */
function linesShown(isTTY) {
  const lines = [];
  let line = '';
  const stderr = vi.spyOn(process, 'stderr', 'get').mockReturnValue({
    isTTY,
    cursorTo: (column) => (line = line.slice(0, column)),
    write: (text) => (line += text),
    clearLine: () => lines.push(line.trim()),
  });
  const holes = readyHoles(lookUp('classic'), [4, 1]);
  stderr.mockRestore();
  expect(holes).toEqual([CLASSIC.holes[4], CLASSIC.holes[1]]);
  return { lines, line };
}

test('a terminal sees the holes counted, and is left with a clean line', () => {
  expect(linesShown(true)).toEqual({
    lines: ['0 of 2 holes ready…', '1 of 2 holes ready…', ''],
    line: '',
  });
});

test('a pipe or a file gets no progress', () => {
  expect(linesShown(undefined)).toEqual({ lines: [], line: '' });
});
