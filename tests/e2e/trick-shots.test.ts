import { expect, test } from 'vitest';
import { TRICK_SHOTS } from '../../renderer/minigolf/trick-shots/table.ts';
import { keysToAim } from './support/family.ts';
import { family, freshFolder, launchElectron } from './support/index.ts';

const TO_PICKER = ['Practise', 'Trick shots'];

test('a trick shot is missed, hinted at and holed, and its stars outlast a restart', async () => {
  const [home, [{ name, solution }]] = [freshFolder(), TRICK_SHOTS];
  const first = await launchElectron(home);
  let us = family(first);
  await us.choose('Play mini golf');
  await us.addPlayer('Ann');
  expect(await us.choose(...TO_PICKER)).not.toContain('Holed by');
  expect(await us.answerTo('Enter', /to play try 1/)).toContain(name);

  const [, aim] = /Aim (\d+)/.exec(await us.answerTo('1', /to play try 2/));
  expect(await us.answerTo('c', /^Hint/)).toContain(`press ${solution.power}`);
  await us.press(...keysToAim(Number(aim), solution.angle));
  expect(await us.answerTo(`${solution.power}`, /did it/)).toContain('2 tries! 2 stars.');
  expect(await us.answerTo('Space', /to play try 1/)).toContain(TRICK_SHOTS[1].name);
  await first.close();

  const game = await launchElectron(home);
  us = family(game);
  expect(await us.choose('Play mini golf', ...TO_PICKER)).toContain('Holed by Ann.');
  expect([...first.errors, ...game.errors]).toEqual([]);
});
