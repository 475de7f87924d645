import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIG_NINE } from '../../renderer/big-golf/rules/course.ts';
import { family, freshFolder, launchElectron } from './support/index.ts';
import { differences } from './support/pictures.ts';

const PARS = BIG_NINE.holes.map(({ par }) => par);

/** Runs in the page: whether the power bar covers its red mark, which turns that step white. */
function isBarOnMark() {
  const canvas = document.querySelector('canvas');
  const [across, down] = [canvas.width / 320, canvas.height / 200];
  const { data } = canvas.getContext('2d').getImageData(239 * across, 8 * down, 1, 184 * down);
  return data.some((blue, index) => index % 4 === 2 && blue === 255 && data[index - 2] === 255);
}

test('two play nine holes, restart in mid-round, export the card and start again', async () => {
  const home = freshFolder();
  const counted = { Ann: Array(9).fill(0), Ben: Array(9).fill(0) };
  let game = await launchElectron(home);
  let us = family(game);
  let hasRestarted = false;

  async function restart() {
    const [words, picture] = [await game.said(), await game.picture()];
    expect(words).toMatch(/ m to the pin. Wind \d, towards \d+ degrees/);
    await game.close();
    game = await launchElectron(home);
    us = family(game);
    await us.continueRound();
    expect(await game.said()).toBe(words);
    expect(differences(await game.picture(), picture)).toEqual([]);
    hasRestarted = true;
  }

  async function swing() {
    await us.answerTo('Enter', /^Aim/);
    await us.answerTo('Enter', /^Power/);
    await game.hurryUntil(isBarOnMark);
    // One press of Space stops the bar, and the next, held, hurries the ball.
    await us.press('Space');
    await game.keyboard.down('Space');
    const report = await game.hurryTo(/^In the cup|to the pin\.$/);
    await game.hurryTo(/ to play stroke | took /);
    await game.keyboard.up('Space');
    return report;
  }

  for (
    let turn = await us.startRound({ players: ['Ann', 'Ben'], sport: 'Play big golf' });
    turn;
    turn = await us.nextTurn()
  ) {
    const { name, hole, stroke } = turn;
    expect(stroke).toBe(counted[name][hole - 1] + 1);
    if (!hasRestarted && hole > 3 && stroke > 1) await restart();
    const penalty = /two extra strokes/.test(await swing()) ? 2 : 0;
    counted[name][hole - 1] = Math.min(stroke + penalty, 2 * PARS[hole - 1] + 2);
  }
  expect(hasRestarted).toBe(true);

  const path = join(freshFolder(), 'card.csv');
  await us.skipToCard();
  await us.exportAs('Spreadsheet', path);
  const rows = readFileSync(path, 'utf8')
    .split('\r\n')
    .slice(1, 4)
    .map((row) => row.split(',').slice(0, 10).join());
  expect(rows).toEqual([`Par,${PARS}`, `Ann,${counted.Ann}`, `Ben,${counted.Ben}`]);
  expect(await us.choose('Play again', 'Start')).toMatch(
    /^Hole 1, par 4. Ann to play stroke 1. Tee/,
  );
  expect(game.errors).toEqual([]);
});

test('under 1983 rules the player turns by steps, and finds club and aim as they were left', async () => {
  const home = freshFolder();
  let game = await launchElectron(home);
  let us = family(game);
  await us.choose('Play big golf');
  await us.addPlayer('Ann');
  await us.choose('House rules', '1983 rules');
  await us.answerTo('Escape');
  expect(await us.find('Start')).toContain('1983 rules');
  expect(await us.answerTo('Enter', /to play/)).toMatch(/Tee, .* Driver/);
  await us.answerTo('ArrowLeft', /^Putter/);
  expect(await us.answerTo('Space')).toBe('Aim 0 degrees. The pin is 5 to the right.');
  expect(await us.answerTo('ArrowDown')).toMatch(/^Aim 90 degrees/);
  expect(await us.answerTo('Shift+ArrowLeft', /^Aim/)).toMatch(/^Aim 85 degrees/);
  await us.answerTo('Space', /^Power/);
  await us.press('Space');
  await game.hurryTo(/to play stroke 2/);
  await game.close();

  game = await launchElectron(home);
  us = family(game);
  await us.continueRound();
  expect(await game.said()).toMatch(/to play stroke 2.* Putter/);
  expect(await us.answerTo('Space')).toMatch(/^Aim 85 degrees/);
  await us.press('Escape', 'Escape');
  expect(await us.choose('Pick up')).toMatch(/Ann scores 10 strokes/);
  const path = join(freshFolder(), 'card.json');
  await us.exportAs('Card as data', path);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ version: 1, houseRules: '1983' });
  expect(game.errors).toEqual([]);
});
