import { expect, test } from 'vitest';
import { describeDestination, explain } from '../../../renderer/core/explain.ts';

// The commands' messages are pinned in tests/pins. These are the ones that no command can give.
const FULL = { cause: 'diskFull' };

test.for([
  [
    { cause: 'damaged', subject: 'roster', recovery: 'restored' },
    'The player list was damaged, and is back from a good copy. The bad file is kept aside.',
  ],
  [
    { cause: 'damaged', subject: 'index', recovery: 'rebuilt' },
    'The history index was damaged, and is made afresh. The bad file is kept aside.',
  ],
  [
    { cause: 'damaged', subject: 'draft', recovery: 'unsure' },
    'The hole you were making was damaged. The bad file is kept aside.',
  ],
  [
    { cause: 'unreadableSoDefaultsUsed', subject: 'settings', because: { cause: 'fileInUse' } },
    'The settings file could not be read: the file is in use. It is left as it is.',
  ],
  [
    { cause: 'folderUnreadable', folder: 'history', because: { cause: 'diskError', code: 'EIO' } },
    'The history folder could not be read: the disk reported EIO.',
  ],
  [
    { cause: 'roundNotFiled', because: { cause: 'cannotSave', because: FULL } },
    'A round is waiting to join the history. Could not save: the disk is full.',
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
  [{ cause: 'electronQuitAtOnce', exitCode: 127 }, 'Electron would not start (exit code 127)'],
  [
    { cause: 'serverStopped' },
    "Cannot save or load: the game's server has stopped. Start Mini Golf 1000 again.",
  ],
])('%j is put into words', ([problem, words]) => {
  expect(explain(problem)).toBe(words);
});

test.for([
  [{ to: 'disk', path: 'Cards/card.csv' }, 'Cards/card.csv'],
  [{ to: 'downloads', name: 'card.csv' }, "card.csv, in your browser's downloads"],
  [{ to: 'printWindow' }, "your browser's print window, which can save a PDF"],
])('%j is a place in words', ([destination, words]) => {
  expect(describeDestination(destination)).toBe(words);
});
