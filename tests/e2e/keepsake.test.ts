import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { simulatedRound } from '../../scripts/bench/simulated-round.ts';
import { playersNamed } from '../renderer/app/rig.ts';
import { family, freshFolder, launchBrowser, launchElectron } from './support/index.ts';

const NAMES = ['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** Opens a round of Classic from a file, as far as its card. */
async function openRound(game, holes, count) {
  const numbers = Array.from({ length: holes }, (_, hole) => hole + 1);
  const players = playersNamed(NAMES.slice(0, count));
  const round = simulatedRound({ source: 'classic', seed: 1, players }, numbers);
  const path = join(freshFolder(), 'round.json');
  writeFileSync(path, JSON.stringify(round));
  const us = family(game);
  await us.choose('Album and cards');
  await us.find('Open a');
  await game.openFrom(path, () => us.press('Enter'));
  await game.hear(/^Scorecard/);
  return round;
}

/** The tallest band of a page that has no ink, as a share of its height. */
function barestBand(path) {
  const { width, height, data } = decode(execFileSync('pdftoppm', ['-png', '-r', '30', path]));
  const rows = Array.from({ length: height }, (_, y) =>
    data.subarray(y * width * 3, (y + 1) * width * 3).some((level) => level < 200) ? '#' : '.',
  );
  return (
    Math.max(
      ...rows
        .join('')
        .split('#')
        .map(({ length }) => length),
    ) / height
  );
}

test.for([
  [3, 1],
  [18, 8],
])('the PDF of %i holes for %i is one full page, with every hole', async ([holes, count]) => {
  const game = await launchElectron(freshFolder());
  const round = await openRound(game, holes, count);
  const path = join(freshFolder(), 'card.pdf');
  await family(game).exportAs('Page to print', path);

  expect(`${execFileSync('pdfinfo', [path])}`).toMatch(/Pages: +1\n/);
  expect(`${execFileSync('pdfimages', ['-list', path])}`.match(/ rgb /g)).toHaveLength(holes);
  const words = `${execFileSync('pdftotext', [path, '-'])}`;
  expect(round.course.holes.filter(({ name }) => !words.includes(name))).toEqual([]);
  expect(barestBand(path)).toBeLessThan(0.15);
  expect(game.errors).toEqual([]);
});

test('a saved workbook is shown in its folder, unless it has gone', async () => {
  const game = await launchElectron(freshFolder());
  const us = family(game);
  const shown = await game.app.evaluateHandle(({ shell }) => {
    const paths = [];
    shell.showItemInFolder = (path) => paths.push(path);
    return paths;
  });
  await openRound(game, 3, 1);
  const path = join(freshFolder(), 'card.xlsx');
  async function save() {
    await us.answerTo('e', /^Export/);
    await us.find('Excel workbook');
    await game.saveAs(path, () => us.press('Enter'));
    await game.hear(/^Saved as/);
  }

  await save();
  await us.choose('Show in folder');
  await expect.poll(() => shown.jsonValue()).toEqual([path]);
  await save();
  rmSync(path);
  await us.choose('Show in folder');
  await game.hear(/moved or deleted/);
  expect(await shown.jsonValue()).toEqual([path]);
});

test('a browser downloads the workbook, and is given the page with its pictures', async () => {
  const game = await launchBrowser(freshFolder());
  const us = family(game);
  await openRound(game, 3, 2);
  const path = join(freshFolder(), 'card.xlsx');
  expect(await us.exportAs('Excel workbook', path)).toMatch(/\.xlsx$/);

  await us.answerTo('e', /^Export/);
  await us.choose('Page to print');
  await expect.poll(() => game.page.frameLocator('iframe').locator('image').count()).toBe(3);
  expect(game.errors).toEqual([]);
});
