import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { family, freshFolder, launchElectron, SHELLS } from './support/index.ts';
import { launchOnDesktop } from './support/launch-on-desktop.ts';
import { differences } from './support/pictures.ts';

const TAP = 1;
const WARNING_RED = 'aa0000';

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('damaged files are reported at the start and kept aside, and the round goes on', async () => {
    const home = freshFolder();
    const first = await launch(home);
    await family(first).startRound({ players: ['Ann'] });
    await family(first).strike(TAP);
    const lie = await first.picture();
    const playing = join(home, 'playing');
    await expect.poll(() => readdirSync(playing).join()).toMatch(/\.bak(,|$)/);
    await first.close();

    const [name, round] = Object.entries(contentsOf(playing)).find(([it]) => it.endsWith('.json'));
    const damage = [round.slice(0, 100), '\0'.repeat(64)];
    writeFileSync(join(playing, name), damage[0]);
    writeFileSync(join(home, 'roster.json'), damage[1]);

    const game = await launch(home);
    const us = family(game);
    const withNotice = await game.picture();
    const notices = [await game.said(), await us.answerTo('Enter')];
    expect(notices.sort()).toEqual([
      expect.stringMatching(/^An unfinished round was damaged, and is back from a good copy/),
      expect.stringMatching(/^The player list was damaged, and is back from a good copy/),
    ]);
    expect(await us.answerTo('Enter')).toMatch(/^Mini Golf 1000/);
    expect(differences(await game.picture(), withNotice)).not.toEqual([]);
    expect(Object.values(contentsOf(join(home, 'damaged'))).sort()).toEqual(damage.sort());

    expect(await us.continueRound()).toMatchObject({ name: 'Ann', hole: 1, stroke: 2 });
    expect(differences(await game.picture(), lie)).toEqual([]);
  });

  test('a save that fails says so, play goes on, and it is saved once it can be', async () => {
    const home = freshFolder();
    const inTheWay = join(home, 'playing');
    const game = await launch(home);
    const us = family(game);
    const corner = async () => (await game.picture())[0][0];
    await us.startRound({ players: ['Ann'] });
    expect(await corner()).not.toBe(WARNING_RED);

    writeFileSync(inTheWay, '');
    await us.strike(TAP);
    await expect.poll(corner).toBe(WARNING_RED);
    expect(await game.heard()).toContain(
      'Could not save: a file is in the way of a folder. Play on: it will be tried again.',
    );
    expect((await us.strike(TAP)).at(-1)).toContain('Ann to play stroke 3');

    rmSync(inTheWay);
    await game.hear(/^Saved\. Nothing was lost/);
    expect(await corner()).not.toBe(WARNING_RED);
    await game.kill();
    expect(await family(await launch(home)).continueRound()).toMatchObject({ stroke: 3 });
  });
});

test('an export cancelled in the native dialog changes no file, and play goes on', async () => {
  const folder = freshFolder();
  const game = await launchOnDesktop(freshFolder());
  const us = family(game);
  await us.startRound({ players: ['Ann'] });
  await us.answerTo('Escape', /^Paused/);
  await us.choose('Scorecard');
  await us.exportAs('Spreadsheet', join(folder, 'Classic.csv'));
  const before = contentsOf(folder);

  // The dialog opens in that folder again, and suggests a name that is not there yet.
  await us.exportAs('Spreadsheet', null);
  await us.answerTo('Escape', /^Paused/);
  await us.choose('Play on');
  expect((await us.strike(TAP)).at(-1)).toContain('Ann to play stroke 2');
  expect((await game.heard()).filter((words) => /^Saved as|^Could not/.test(words))).toHaveLength(
    1,
  );
  expect(contentsOf(folder)).toEqual(before);
});

test('an export that fails says why, and leaves nothing behind', async () => {
  const folder = freshFolder();
  const path = join(folder, 'card.csv');
  mkdirSync(path);
  const game = await launchElectron(freshFolder());
  const us = family(game);
  await us.startRound({ players: ['Ann'] });
  await us.answerTo('e');
  await game.saveAs(path, () => us.choose('Spreadsheet'));
  expect(await game.hear(/^Could not/)).toContain('a folder has that name');
  // The library removes its temporary file without waiting.
  await expect.poll(() => readdirSync(folder, { recursive: true })).toEqual(['card.csv']);
});
