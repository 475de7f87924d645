import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { family, freshFolder, launchElectron } from './support/index.ts';
import { spyOnSound } from './support/sound.ts';

test('a round ends with a drum roll, the podium with its march, and its best stroke, each coming to rest', async () => {
  const game = await launchElectron(freshFolder());
  await game.peek(spyOnSound);
  const us = family(game);
  let turn = await us.startRound({ players: ['Ann', 'Ben'], holes: 3 });
  for (; turn; turn = await us.nextTurn()) await us.playAsCaddieSays();
  const scoreboard = (await game.heard()).findLast((words) => words.startsWith('Scores after'));
  expect(scoreboard).not.toContain('total');

  await game.hurryTo(/Ann: total \d+/);
  await expect.poll(() => game.peek(() => tunes.at(-1)?.loudness() ?? 0)).toBeGreaterThan(0);
  await expect.poll(game.isStill, { timeout: 60_000 }).toBe(true);
  await us.answerTo('Space', /^Stroke of the round: (Ann|Ben), on hole [123]\./);
  await expect.poll(game.isStill, { timeout: 60_000 }).toBe(true);

  const path = join(freshFolder(), 'best.gif');
  await us.find('Save a GIF');
  await game.saveAs(path, () => us.press('Enter'));
  await game.hear(/^Saved as/);
  expect(readFileSync(path, 'latin1')).toMatch(/^GIF89a/);
  await us.answerTo('Enter', /^Stroke of the round/);
  await us.skipToCard();
  expect(game.errors).toEqual([]);
});
