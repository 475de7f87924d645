import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../electron/store/open-store.ts';
import { freshFolder, launchElectron } from './support/index.ts';
import { electronProgram } from './support/launch-electron.ts';
import { launchOnDesktop } from './support/launch-on-desktop.ts';
import { doubleClickTitle, dragTo, placeOf } from './support/native-windows.ts';
import { ROOT, ROOT_FLAGS, stop } from './support/temporary.ts';

/** The least that makes a scorecard. */
const SAMPLE_ROUND = {
  format: 'minigolf-1000/round',
  version: 1,
  game: 'minigolf',
  rules: 1,
  course: { name: 'Back Yard', holes: [{ par: 2 }] },
  players: [{ name: 'Zoë' }],
  actions: [],
  scores: [[3]],
};

const ask = (game, question) =>
  game.window.evaluate((window, method) => window[method](), question);

test('a second launch brings back the first window, and ends', async () => {
  const home = freshFolder();
  const game = await launchElectron(home);
  await ask(game, 'minimize');
  await expect.poll(() => ask(game, 'isMinimized')).toBe(true);

  const second = spawn(electronProgram(), [ROOT, ...ROOT_FLAGS], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, MINIGOLF_HOME: home },
  });
  onTestFinished(() => stop(second, 'SIGKILL'));
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(() => ask(game, 'isFocused')).toBe(true);
  expect(game.app.windows()).toHaveLength(1);
});

/** A launch with real keys. `place` asks the X server, and `quit` uses the menu's shortcut. */
async function launchToPlace(home) {
  const game = await launchOnDesktop(home);
  await game.screenshot();
  const place = () => placeOf(game.child.pid);
  return {
    ...game,
    place,
    isAt: (wanted) => expect.poll(place).toMatchObject(wanted),
    quit: () => Promise.all([once(game.child, 'exit'), game.keyboard.press('Control+q')]),
  };
}

/** Leaves the window at a place of its own, and gives that place. */
async function dragAside(game) {
  const size = { width: 701, height: 555 };
  await dragTo({ x: 120, y: 90, ...size });
  await game.isAt(size);
  await expect.poll(() => game.peek(() => innerWidth)).toBe(size.width);
  // As a hand would: the game takes a place for meant once the window has rested there.
  await pause(600);
  return game.place();
}

test('the window comes back exactly where it was, launch after launch', async () => {
  const home = freshFolder();
  let game = await launchToPlace(home);
  const left = await dragAside(game);
  for (let launch = 0; launch < 2; launch++) {
    await game.quit();
    game = await launchToPlace(home);
    await game.isAt(left);
  }
});

test.for([
  ['full screen', (game) => game.keyboard.press('F11')],
  ['maximized', () => doubleClickTitle()],
])('a window left %s comes back so, and then goes back to its place', async ([, toggle]) => {
  const home = freshFolder();
  const first = await launchToPlace(home);
  const small = await dragAside(first);
  await toggle(first);
  await expect.poll(() => first.peek(() => innerWidth === screen.width)).toBe(true);
  const large = await first.place();
  await first.quit();

  const second = await launchToPlace(home);
  await second.isAt(large);
  await toggle(second);
  await second.isAt(small);
  await second.quit();
  await (await launchToPlace(home)).isAt(small);
});

test('a window left on a display that has gone opens on one that is here', async () => {
  const home = freshFolder();
  const window = {
    x: 9e12,
    y: -5000.5,
    width: 800,
    height: 600,
    maximized: false,
    fullScreen: false,
  };
  await openStore(home).saveDesktopState({ window });
  const game = await launchElectron(home);
  const area = await game.app.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  const { x, y } = await ask(game, 'getBounds');
  expect(x).toBeLessThan(area.x + area.width - 700);
  expect(y).toBeGreaterThanOrEqual(area.y);
});

test('a scorecard prints as a one-page PDF', async () => {
  const path = join(freshFolder(), 'card.pdf');
  const game = await launchElectron(freshFolder());
  const request = { round: SAMPLE_ROUND, format: 'pdf', glyphs: {} };
  await game.saveAs(path, () => game.page.evaluate((it) => bridge.exportCard(it), request));
  expect(readFileSync(path, 'latin1').match(/^%PDF|\/Type \/Page\b/g)).toEqual([
    '%PDF',
    '/Type /Page',
  ]);
});
