import { expect, test } from 'vitest';
import { listNames } from '../../../renderer/core/wording.ts';

test.for([
  [[], ''],
  [['Ann'], 'Ann'],
  [['Ann', 'Ben'], 'Ann and Ben'],
  [['Ann', "O'Neil, Jr.", '{0}', 'Cy'], "Ann, O'Neil, Jr., {0} and Cy"],
])('%j are listed as "%s"', ([names, words]) => {
  expect(listNames(names.map((name) => ({ name })))).toBe(words);
});
