import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../electron/store/open-store.ts';
import { DEFAULT_SETTINGS } from '../../renderer/core/settings.ts';
import { freshFolder, launchElectron } from './support/index.ts';
import { electronProgram } from './support/launch-electron.ts';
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

test('the window comes back where it was, launch after launch', async () => {
  const home = freshFolder();
  async function boundsOfLaunch(moveTo?) {
    const game = await launchElectron(home);
    await game.screenshot();
    if (moveTo) await game.window.evaluate((window, wanted) => window.setBounds(wanted), moveTo);
    const bounds = await ask(game, 'getBounds');
    await game.close();
    return bounds;
  }

  await boundsOfLaunch({ x: 120, y: 90, width: 701, height: 555 });
  const restored = await boundsOfLaunch();
  expect(restored).toMatchObject({ width: 701, height: 555 });
  // The window manager adds its frame.
  expect(Math.hypot(restored.x - 120, restored.y - 90)).toBeLessThan(50);
  expect(await boundsOfLaunch()).toEqual(restored);
});

test('full screen is remembered', async () => {
  const home = freshFolder();
  const first = await launchElectron(home);
  await first.peek(() => bridge.toggleFullScreen());
  await expect.poll(() => first.peek(() => innerWidth === screen.width)).toBe(true);
  await first.close();

  const second = await launchElectron(home);
  await expect.poll(() => ask(second, 'isFullScreen')).toBe(true);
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

test('quitting with a save that fails asks, and Try Again saves it', async () => {
  const home = freshFolder();
  const game = await launchElectron(home);
  const inTheWay = join(home, 'settings.json');
  mkdirSync(inTheWay);
  const settings = { ...DEFAULT_SETTINGS, volume: 1 };
  expect(await game.page.evaluate((it) => bridge.saveSettings(it), settings)).toMatchObject({
    ok: false,
  });

  const question = await game.app.evaluate(
    ({ app, dialog }) =>
      new Promise((asked) => {
        dialog.showMessageBox = (options) =>
          new Promise((answer) => {
            globalThis.tryAgain = () => answer({ response: 0 });
            asked(options);
          });
        app.quit();
      }),
  );
  expect(question.buttons).toEqual(['Try Again', 'Quit Without Saving']);

  rmSync(inTheWay, { recursive: true });
  const closed = game.app.waitForEvent('close');
  await game.app.evaluate(() => void setTimeout(tryAgain));
  await closed;
  expect((await openStore(home).open()).settings.volume).toBe(1);
});
