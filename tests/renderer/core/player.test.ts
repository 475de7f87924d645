import { expect, test } from 'vitest';
import { explain } from '../../../renderer/core/explain.ts';
import { nameProblem, tidyName } from '../../../renderer/core/player.ts';
import { AWKWARD_NAMES } from '../../electron/store/fixtures.ts';

test.each([...AWKWARD_NAMES, '👩‍👩‍👧'.repeat(12)])('%s is a name', (name) => {
  expect(nameProblem(tidyName(name), ['Ann'])).toBeUndefined();
});

test.each([
  ['   ', 'A name needs at least one letter.'],
  ['Thirteen long', 'A name can have 12 letters at most.'],
  ['Bell\u0007', 'A name cannot hold control codes.'],
  [' ZOE\u0308 ', 'Zoë is already a player.'],
  ['STRAUSS', 'Strauß is already a player.'],
])('%o is refused with a reason', (typed, reason) => {
  expect(explain(nameProblem(tidyName(typed), ['Zoë', 'Strauß']))).toBe(reason);
});
