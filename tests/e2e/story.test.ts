import { expect, test } from 'vitest';
import { withMouse, withPad } from './support/devices.ts';
import { family, freshFolder, launchElectron } from './support/index.ts';
import { differences } from './support/pictures.ts';

test('the story is read to its end, with a toy each for the keys, the mouse and a pad', async () => {
  const game = await launchElectron(freshFolder());
  const us = family(game);
  expect(await us.choose('The 1989 game', 'The story')).toMatch(/^Page 1 of 9/);
  for (let page = 2; page <= 7; page++)
    expect(await us.answerTo('ArrowRight')).toMatch(`Page ${page} of 9`);

  const rainbow = async () => (await game.picture()).slice(16, 118);
  await us.answerTo('Enter', /Stamp/);
  const bare = await rainbow();
  await us.answerTo('Enter', /^A ball!/);
  expect(differences(await rainbow(), bare)).not.toEqual([]);
  await us.answerTo('Enter', /^Gone!/);
  expect(differences(await rainbow(), bare)).toEqual([]);

  await us.answerTo('PageDown', /^Page 8 of 9/);
  await withMouse(game).clickAt(80, 80);
  expect(await game.hear(/^Click!/)).toBe('Click! dx turns from +0.8 to -0.8.');

  const pad = await withPad(game);
  await pad.tap('rb');
  await pad.tap('a');
  expect(await game.said()).toMatch(/Fairway$/);
  await pad.tap('a');
  expect(await game.said()).toBe('POINT gives colour 13: Under a tree');
  expect(game.errors).toEqual([]);
});
