import { expect, test } from 'vitest';
import { TURN } from './support/family.ts';
import { family, freshFolder, launchElectron } from './support/index.ts';

test('from an empty folder four reach the tee in eleven presses, and next time in two', async () => {
  const home = freshFolder();
  const first = await launchElectron(home);
  const us = family(first);
  for (const name of ['Ann', 'Ben', 'Cy', 'Di']) {
    await us.answerTo('Enter', /^Name the/);
    await first.keyboard.type(name);
    await us.answerTo('Enter', new RegExp(`^Hello, ${name}`));
  }
  await us.answerTo('ArrowRight', /^That is everyone/);
  await us.answerTo('Enter', /Start, .* 4 playing/);
  expect(await us.answerTo('Enter', TURN)).toMatch(/^Hole 1, par \d\. Ann/);
  await first.close();

  const again = family(await launchElectron(home));
  await again.answerTo('Enter', /Start, .* 4 playing/);
  expect(await again.answerTo('Enter', TURN)).toMatch(/^Hole 1, par \d\. Ann/);
});
