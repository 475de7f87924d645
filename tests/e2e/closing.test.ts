import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openStore } from '../../electron/store/open-store.ts';
import { putFiles } from '../electron/store/fixtures.ts';
import { BLOCK, laneWith, yardOf } from '../renderer/editor/fixtures.ts';
import { family, freshFolder, launchBrowser, launchElectron } from './support/index.ts';
import { spawnFallback } from './support/launch-browser.ts';
import { printed, stop } from './support/temporary.ts';

const TAP = 1;
const DRAGGED = [130, 90, 149, 99];

const stored = (home) => openStore(home).open();
const blockInDraft = async (home) => (await stored(home)).draft?.hole.pieces[0].box;

async function inEditor(launch) {
  const home = freshFolder();
  putFiles(home, { 'courses/yard.json': yardOf({ ...laneWith(BLOCK), par: 2, cup: [30, 100] }) });
  await stored(home);
  const game = await launch(home);
  await family(game).choose('Make holes', 'Back Yard', '1. ', 'Edit');
  return { home, game };
}

/** Runs in the page. Drags the block fifty pixels, one at a time. */
async function drag() {
  const canvas = document.querySelector('canvas');
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const mouse = (type, x) =>
    canvas.dispatchEvent(
      new PointerEvent(type, {
        bubbles: true,
        buttons: 1,
        clientX: left + ((x + 0.5) * width) / 320,
        clientY: top + (95.5 * height) / 200,
      }),
    );
  mouse('pointerdown', 90);
  for (let x = 91; x <= 140; x++) {
    await new Promise((resolve) => setTimeout(resolve));
    mouse('pointermove', x);
  }
  mouse('pointerup', 140);
}

test('in Electron, closing straight after a drag on a slow disk loses none of it', async () => {
  const { home, game } = await inEditor(launchElectron);
  await game.app.evaluate(({ ipcMain }) => {
    const save = ipcMain._invokeHandlers.get('saveDraft');
    ipcMain._invokeHandlers.set('saveDraft', async (...call) => {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return save(...call);
    });
  });
  await game.page.evaluate(drag);
  const closed = game.app.waitForEvent('close');
  await game.window.evaluate((window) => void setTimeout(() => window.close()));
  await closed;
  expect(await blockInDraft(home)).toEqual(DRAGGED);
});

test('in the browser, closing straight after a drag asks first, and then loses none of it', async () => {
  const { home, game } = await inEditor(launchBrowser);
  const { page } = game;
  let [requests, letThrough] = [0, null];
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/saveDraft', (route) => {
    requests++;
    held.then(() => route.continue());
  });
  await page.evaluate(drag);
  const [question] = await Promise.all([
    page.waitForEvent('dialog'),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(question.type()).toBe('beforeunload');
  await question.dismiss();

  letThrough();
  const isGuarded = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
  await expect.poll(() => page.evaluate(isGuarded)).toBe(false);
  await game.close();
  expect([await blockInDraft(home), requests]).toEqual([DRAGGED, 2]);
});

test('a tab plays on without its server, and saves once the game is started again', async () => {
  const home = freshFolder();
  const game = await launchBrowser(home);
  const us = family(game);
  await us.startRound({ players: ['Ann'] });
  await us.strike(TAP);
  await stop(game.server, 'SIGINT');
  await us.strike(TAP);
  await us.strike(TAP);
  expect(await game.heard()).toContainEqual(expect.stringMatching(/Start it again.*Play on/));

  const server = spawnFallback(home);
  expect(await printed(server.stdout, /http:\S+(?= )/)).toBe(game.url);
  await game.hear(/^Saved\. Nothing was lost/);
  await stop(server, 'SIGINT');
  expect(await stored(home)).toMatchObject({ unfinished: [{ turn: { strokes: 3 } }], notices: [] });
});

test('Ctrl+C lets the server finish, even where a signal raised again is fatal, as on Windows', async () => {
  vi.stubEnv('NODE_OPTIONS', '--import=data:text/javascript,process.kill=()=>process.exit(9)');
  const server = spawnFallback(freshFolder());
  vi.unstubAllEnvs();
  await printed(server.stdout, /http:/);
  await stop(server, 'SIGINT');
  expect(server.exitCode).toBe(0);
});

/** `quit` gives the reason in the question that it brings up. */
function quitting(game) {
  const quit = () =>
    game.app.evaluate(
      ({ app, dialog }) =>
        new Promise((asked) => {
          dialog.showMessageBox = (_, { buttons, detail }) =>
            new Promise((done) => {
              globalThis.answer = (label) => done({ response: buttons.indexOf(label) });
              asked(detail);
            });
          app.quit();
        }),
    );
  const answer = (label) => game.app.evaluate((_, it) => void setTimeout(answer, 0, it), label);
  return { quit, answer };
}

/** The sound is off, and that cannot be saved until `mend`. */
async function withUnsavedSetting() {
  const home = freshFolder();
  const game = await launchElectron(home);
  const inTheWay = join(home, 'settings.json');
  mkdirSync(inTheWay);
  await family(game).answerTo('m', /^Could not save/);
  return { home, game, ...quitting(game), mend: () => rmSync(inTheWay, { recursive: true }) };
}

test('quitting with a save that fails asks, and can be called off or tried again', async () => {
  const { home, game, quit, answer, mend } = await withUnsavedSetting();
  expect(await quit()).toBe('Could not save: a folder has that name.');
  await answer('Keep Playing');
  expect(await family(game).answerTo('Tab')).toMatch('The 1989 game');

  await quit();
  mend();
  await Promise.all([game.app.waitForEvent('close'), answer('Try Again')]);
  expect((await stored(home)).settings.muted).toBe(true);
});

test('quitting while the disk hangs asks, and does not wait for ever', async () => {
  const home = freshFolder();
  const game = await launchElectron(home);
  const { quit, answer } = quitting(game);
  // Reading a pipe waits until somebody has written to it.
  const pipe = join(home, 'desktop.json');
  rmSync(pipe, { force: true });
  execFileSync('mkfifo', [pipe]);
  expect(await quit()).toBe('Saving is taking a long time.');

  const writer = openSync(pipe, 'w');
  rmSync(pipe);
  closeSync(writer);
  await Promise.all([game.app.waitForEvent('close'), answer('Try Again')]);
});

// Only Windows sends this event, so here it is raised by hand.
test('when the system shuts down, it is asked to wait until the last save is made', async () => {
  const { home, game, mend } = await withUnsavedSetting();
  mend();
  const exited = once(game.app.process(), 'exit');
  const wasAskedToWait = await game.window.evaluate((window) => {
    const event = { isPrevented: false, preventDefault: () => (event.isPrevented = true) };
    window.emit('query-session-end', event);
    return event.isPrevented;
  });
  await exited;
  expect([wasAskedToWait, (await stored(home)).settings.muted]).toEqual([true, true]);
});
