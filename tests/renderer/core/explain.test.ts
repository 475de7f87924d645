import { expect, test } from 'vitest';
import { explain } from '../../../renderer/core/explain.ts';

// The commands' messages are pinned in tests/pins. These are the ones that no command can give.
test.for([
  [
    { cause: 'damaged', subject: 'roster', recovery: 'restored' },
    'The player list was damaged, and is back from a good copy. The bad file is kept.',
  ],
  [
    {
      cause: 'damaged',
      subject: 'draft',
      recovery: 'unsure',
      name: 'draft.json',
      because: { cause: 'empty' },
    },
    'The hole you were making was damaged. The bad file is kept.\ndraft.json: it is empty.',
  ],
  [
    { cause: 'unreadable', subject: 'settings', because: { cause: 'fileInUse' } },
    'The settings file could not be read: the file is in use. It is left as it is.',
  ],
  [
    { cause: 'folderUnreadable', folder: 'history', because: { cause: 'diskError', code: 'EIO' } },
    'The history folder could not be read: the disk reported EIO.',
  ],
  [
    { cause: 'cannotSave', because: { cause: 'fieldMissing', path: ['players', 1, 'name'] } },
    'Could not save: player 2, name: is missing.',
  ],
  [
    { cause: 'wrongScore', hole: 4, player: 'Ann', stored: null, played: 2 },
    'hole 4, Ann: the score is blank, but the actions give 2',
  ],
  [
    { cause: 'otherRules', found: 0, known: 1 },
    'it was played under rules version 0, and these are version 1',
  ],
  [{ cause: 'electronStopped', exitCode: 127, signal: null }, 'Electron failed (exit code 127)'],
])('%j is put into words', ([problem, words]) => {
  expect(explain(problem)).toBe(words);
});
