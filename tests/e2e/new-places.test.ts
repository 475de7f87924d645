import { expect, test } from 'vitest';
import { TURN } from './support/family.ts';
import { family, freshFolder, launchElectron } from './support/index.ts';

/** Runs in the page, and keeps the seconds for which each sound would last, and whether it was cut. */
function spyOnSound() {
  const { start, stop } = AudioBufferSourceNode.prototype;
  window.sounds = [];
  AudioBufferSourceNode.prototype.start = function () {
    this.heard = { seconds: this.buffer.duration, isStopped: false };
    sounds.push(this.heard);
    start.call(this);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    this.heard.isStopped = true;
    stop.call(this);
  };
}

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
  const tunes = () =>
    first.peek(() => sounds.filter(({ seconds }) => seconds > 4).map((it) => it.isStopped));
  await expect.poll(tunes).toEqual([false]);
  await us.playAsCaddieSays();
  expect(await tunes()).toEqual([true]);
  const left = await us.nextTurn();
  await first.close();

  const game = await launchElectron(home);
  us = family(game);
  let turn = await us.continueRound();
  expect(turn).toEqual(left);
  let strokes = 1;
  for (; turn; turn = await us.nextTurn(), strokes++) await us.playAsCaddieSays();
  expect(await us.answerTo('Space', /^Scorecard/)).toContain(`Ann: total ${strokes},`);
  expect([...first.errors, ...game.errors]).toEqual([]);
});
