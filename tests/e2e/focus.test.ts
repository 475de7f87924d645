import { expect, onTestFinished, test } from 'vitest';
import { TURN, turnIn } from './support/family.ts';
import { family, freshFolder } from './support/index.ts';
import { launchOnDesktop } from './support/launch-on-desktop.ts';

test('an arrow held through Alt+Tab pauses the game, and is not still held afterwards', async () => {
  const otherWindow = await launchOnDesktop(freshFolder());
  const game = await launchOnDesktop(freshFolder());
  const us = family(game);
  const playOn = async () => {
    await us.find('Play on');
    return turnIn(await us.answerTo('Enter', TURN)).aim;
  };
  const tee = await us.startRound({ players: ['Ann'] });

  const arrow = tee.aim === 90 ? 'ArrowLeft' : 'ArrowUp';
  onTestFinished(() => game.keyboard.up(arrow));
  await game.keyboard.down(arrow);
  await us.answerTo('Alt+Tab', /^Paused/);
  await expect.poll(() => otherWindow.peek(() => document.hasFocus())).toBe(true);
  await game.keyboard.up(arrow);
  await game.focus();

  const aim = await playOn();
  expect(aim).not.toBe(tee.aim);
  // A stuck arrow would turn the aim again, or undo this degree.
  await us.press(',');
  await expect.poll(game.isStill).toBe(true);
  await us.answerTo('Escape', /^Paused/);
  expect(await playOn()).toBe((aim + 1) % 360);
});
