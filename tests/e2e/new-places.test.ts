import { expect, test } from 'vitest';
import { TURN } from './support/family.ts';
import { family, freshFolder, launchElectron } from './support/index.ts';
import { spyOnSound } from './support/sound.ts';

test('three holes at the seaside open with its tune, outlast a restart, and make a card', async () => {
  const home = freshFolder();
  const first = await launchElectron(home);
  let us = family(first);
  await us.choose('Play mini golf');
  await us.addPlayer('Ann');
  await us.choose('Course', 'Seaside');
  await us.set('Holes', 'Next three');
  await us.find('Start');
  await first.peek(spyOnSound);
  await us.answerTo('Enter', TURN);
  await expect.poll(() => first.peek(() => tunes.at(-1)?.loudness())).toBeGreaterThan(0);
  await us.playAsCaddieSays();
  await expect.poll(() => first.peek(() => tunes.at(-1).loudness())).toBe(0);
  const left = await us.nextTurn();
  await first.close();

  const game = await launchElectron(home);
  us = family(game);
  let turn = await us.continueRound();
  expect(turn).toEqual(left);
  let strokes = 1;
  for (; turn; turn = await us.nextTurn(), strokes++) await us.playAsCaddieSays();
  expect(await us.skipToCard()).toContain(`Ann: total ${strokes},`);
  expect([...first.errors, ...game.errors]).toEqual([]);
});
