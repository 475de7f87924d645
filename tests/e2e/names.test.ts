import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLASSIC } from '../../holes/classic.ts';
import { POWERS } from '../../renderer/minigolf/stroke.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { land } from '../../renderer/minigolf/trace.ts';
import { FOOT } from '../../renderer/ui/pictures/page.ts';
import { family, freshFolder, launchElectron } from './support/index.ts';
import { launchOnDesktop } from './support/launch-on-desktop.ts';
import { coloursOf, differences } from './support/pictures.ts';
import { switchLayout } from './support/x11.ts';

const [FIRST_HOLE] = CLASSIC.holes;

const ACE = POWERS.flatMap((power) =>
  Array.from({ length: 360 }, (_, angle) => ({ angle, power, tick: 0 })),
).find(
  (stroke) => land(terrainOf(FIRST_HOLE, 'plain'), FIRST_HOLE.tee, stroke).outcome === 'holed',
);

/** Each draft replaces the one before, and the last stays. `key` is the one that settles it. */
async function compose({ devtools }, drafts, key) {
  for (const text of drafts) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await devtools.send('Input.imeSetComposition', { text, ...caret });
  }
  await devtools.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key,
    windowsVirtualKeyCode: 229,
  });
  await devtools.send('Input.insertText', { text: drafts.at(-1) });
}

async function paste(game, text) {
  await game.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await game.keyboard.press('ControlOrMeta+v');
}

/** The names that are not simply typed. */
const ENTRIES = {
  async Zoë(game) {
    await game.keyboard.type('Zo');
    await compose(game, ['¨', 'ë'], 'e');
  },
  José: (game) => paste(game, 'Jose\u0301'),
  async 민준(game) {
    await compose(game, ['ㅁ', '미', '민'], 'Process');
    // This Enter is the input method's, and must not end the name.
    await compose(game, ['ㅈ', '주', '준'], 'Enter');
  },
  'Sam 🐸': (game) => paste(game, 'Sam 🐸'),
};

const CSV_CELLS = {
  "O'Neil, Jr.": `"O'Neil, Jr."`,
  '"Ace"': '"""Ace"""',
  '=1+1': "'=1+1",
  '-Max-': "'-Max-",
};

test.for([
  { names: ['Zoë', 'José', 'Δήμητρα', 'Миша', '민준', 'Sam 🐸'] },
  { names: ["O'Neil, Jr.", '"Ace"', '=1+1', '-Max-', '<b>Al</b>'] },
])('$names survive typing, a restart and every export', async ({ names }) => {
  const home = freshFolder();
  const first = await launchElectron(home);
  let us = family(first);
  await us.choose('Play mini golf');
  for (const name of names) await us.addPlayer(name, ENTRIES[name]?.bind(null, first));
  await us.set('Holes', 'Next three');
  await us.choose('Start');
  for (const name of names) {
    const turn = await us.nextTurn();
    expect(turn.name).toBe(name);
    await us.play(turn, ACE);
  }
  await first.close();

  const game = await launchElectron(home);
  us = family(game);
  await us.choose('Players');
  for (const name of names) expect(await us.find(`${name},`)).toContain(name);
  await us.answerTo('Escape');
  await us.continueRound();
  await us.answerTo('Escape');
  await us.choose('Finish here', 'Finish');
  await us.skipToCard();

  const folder = freshFolder();
  async function exported(label, extension) {
    const path = join(folder, `card.${extension}`);
    await us.exportAs(label, path);
    return readFileSync(path);
  }

  const csv = `${await exported('Spreadsheet', 'csv')}`;
  expect(csv.split('\r\n').slice(2, -1)).toEqual(
    names.map((name) => `${CSV_CELLS[name] ?? name},1,,,1,${1 - FIRST_HOLE.par}`),
  );
  const { players } = JSON.parse(await exported('Card as data', 'json'));
  expect(players.map(({ name }) => name)).toEqual(names);

  const text = `${await exported('Plain text', 'txt')}`;
  const input = await exported('Page to print', 'pdf');
  const printed = `${execFileSync('pdftotext', ['-layout', '-', '-'], { input })}`;
  for (const name of names) {
    expect(text).toContain(`\n${name} `);
    expect(printed.replaceAll(' ', '')).toContain(name.replaceAll(' ', ''));
  }

  const png = coloursOf(await exported('Picture', 'png'), [5, 6]);
  expect(differences(png.slice(0, FOOT), await game.picture())).toEqual([]);
  expect(game.errors).toEqual([]);
});

test('a blank, long or repeated name is refused with its reason', async () => {
  const game = await launchElectron(freshFolder());
  const us = family(game);
  await us.choose('Play mini golf');
  await us.addPlayer('Миша');
  for (const [name, reason] of [
    ['  ', 'A name needs at least one letter.'],
    ['Bartholomew J', 'A name can have 12 letters at most.'],
    ['МИША', 'Миша is already a player.'],
  ]) {
    expect(await us.addPlayer(name)).toBe(reason);
    await us.answerTo('Escape');
  }
});

test("the desktop's own dead keys make accents", async () => {
  switchLayout('us', 'intl');
  const us = family(await launchOnDesktop(freshFolder()));
  await us.choose('Play mini golf');
  await us.addPlayer('Zoë', () => us.press('Z', 'o', 'dead_diaeresis', 'e'));
  await us.choose('Who');
  expect(await us.find('Zo')).toBe('Zoë, ticked');
});
