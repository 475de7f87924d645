import { expect, test } from 'vitest';
import { explain } from '../../../renderer/core/explain.ts';
import { nameProblem, tidyName } from '../../../renderer/core/player.ts';
import { AWKWARD_NAMES, BEN, finished } from '../../electron/store/fixtures.ts';

test.each([...AWKWARD_NAMES, '👩‍👩‍👧'.repeat(12)])('%s is a name', (name) => {
  expect(nameProblem(tidyName(name), ['Ann'])).toBeUndefined();
});

test.each([
  ['   ', 'A name needs at least one letter.'],
  ['\u200b\u2060', 'A name needs a letter that can be seen.'],
  ['\u3164 \u2800\ufe0f', 'A name needs a letter that can be seen.'],
  ['Zo\u200bë', 'Zoë is already a player.'],
  ['Thirteen long', 'A name can have 12 letters at most.'],
  ['Bell\u0007', 'A name cannot hold control codes.'],
  [' ZOE\u0308 ', 'Zoë is already a player.'],
  ['STRAUSS', 'Strauß is already a player.'],
])('%o is refused with a reason', (typed, reason) => {
  expect(explain(nameProblem(tidyName(typed), ['Zoë', 'Strauß']))).toBe(reason);
});

test('a stored name that cannot be seen still opens', () => {
  expect(finished({ players: [{ name: '\u200b' }, BEN] }).players[0].name).toBe('\u200b');
});
