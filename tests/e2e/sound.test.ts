import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../renderer/core/settings.ts';
import { placeOf } from '../renderer/app/sight.ts';
import { withPad, withTouch } from './support/devices.ts';
import { family, freshFolder, launchBrowser, launchElectron, SHELLS } from './support/index.ts';
import { spyOnSound } from './support/sound.ts';

/** A folder whose settings have the music off, so that all that is heard is the game's sounds. */
function withoutMusic() {
  const home = freshFolder();
  const settings = { ...DEFAULT_SETTINGS, musicVolume: 0 };
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  return home;
}

/** Opens the page again, to listen from its very start. */
async function listenedTo(launch) {
  const game = await launch(freshFolder());
  await game.page.addInitScript(spyOnSound);
  await game.hear(/Mini Golf 1000/);
  await game.page.reload();
  await game.hear(/Mini Golf 1000/);
  return game;
}

const untilTuneIsHeard = ({ peek }) =>
  expect.poll(() => peek(() => tunes.at(-1)?.loudness())).toBeGreaterThan(0);

const untilAsleep = ({ peek }) => expect.poll(() => peek(() => audio.state)).toBe('suspended');

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('the very first key is heard, and so is one after the sound has gone to sleep', async () => {
    const { page, peek } = await launch(withoutMusic());
    await peek(spyOnSound);
    for (const key of ['ArrowDown', 'ArrowUp']) {
      await page.keyboard.press(key);
      await expect
        .poll(() => peek(() => sounds.pop()))
        .toEqual({ state: 'running', isAudible: true });
      await expect.poll(() => peek(() => audio.state)).toBe('suspended');
      await peek(() => sounds.splice(0));
    }
  });

  test('a family that only touches is heard', async () => {
    const game = await launch(withoutMusic());
    await game.peek(spyOnSound);
    const finger = await withTouch(game);
    // Twice, as on a busy machine the first sound can go stale before the finger is lifted.
    for (const _ of [1, 2]) await finger.clickAt(...placeOf(await finger.screen(), 'Move'));
    await expect.poll(() => game.peek(() => sounds[0]?.state)).toBe('running');
  });
});

test('in Electron a pad is heard, with no key or click to allow it', async () => {
  const game = await launchElectron(withoutMusic());
  await game.peek(spyOnSound);
  await (await withPad(game)).tap('down');
  await expect.poll(() => game.peek(() => sounds[0]?.state)).toBe('running');
});

test('the theme follows the title, outlasts the menus, and lets the sound sleep after its end', async () => {
  const game = await listenedTo(launchElectron);
  await untilTuneIsHeard(game);
  expect(await game.peek(() => wasReadyFirst)).toBe(true);
  expect(await game.isStill()).toBe(true);
  await game.keyboard.press('ArrowDown');
  // One voice is lent to the click, and given back.
  await expect.poll(() => game.peek(() => levels)).toEqual([0, 1]);
  await family(game).choose('Settings');
  await game.keyboard.press('Escape');
  await untilAsleep(game);
  expect(await game.peek(() => tunes.map(({ seconds }) => seconds))).toEqual([29]);
  expect(game.errors).toEqual([]);
});

test.for([
  ['M', ({ keyboard }) => keyboard.press('m')],
  ['leaving the window', ({ peek }) => peek(() => dispatchEvent(new Event('blur')))],
])('%s ends the theme, and the sound goes to sleep', async ([, interrupt]) => {
  const game = await listenedTo(launchElectron);
  await untilTuneIsHeard(game);
  await interrupt(game);
  await untilAsleep(game);
  expect(await game.peek(() => tunes[0].seconds)).toBeLessThan(29);
});

describe('in a browser that holds sound back', () => {
  async function heldBack() {
    const game = await listenedTo(launchBrowser);
    await expect.poll(() => game.peek(() => window.audio?.state)).toBe('suspended');
    expect(await game.peek(() => tunes)).toEqual([]);
    return game;
  }

  test('the theme starts from its first note at the first key', async () => {
    const game = await heldBack();
    await game.keyboard.press('ArrowDown');
    await untilTuneIsHeard(game);
    expect(await game.peek(() => tunes.map(({ skipped }) => skipped))).toEqual([0]);
    expect(game.errors).toEqual([]);
  });

  test('a theme that was ended while it waited is never heard', async () => {
    const game = await heldBack();
    await family(game).press('m', 'm', 'ArrowDown');
    await expect.poll(() => game.peek(() => audio.currentTime)).toBeGreaterThan(0);
    await untilAsleep(game);
    expect(await game.peek(() => tunes)).toEqual([]);
  });
});

test.for([
  ['no Web Audio', () => delete window.AudioContext],
  [
    'a device that will not open',
    () => {
      AudioContext.prototype.resume = () => Promise.reject(new Error('No device'));
    },
  ],
])('with %s the game plays on', async ([, breakSound]) => {
  const game = await launchBrowser(freshFolder());
  await game.page.addInitScript(breakSound);
  await game.hear(/Mini Golf 1000/);
  await game.page.reload();
  await game.hear(/Mini Golf 1000/);
  const before = await game.screenshot();
  await game.page.keyboard.press('ArrowDown');
  expect((await game.screenshot()).equals(before)).toBe(false);
  expect(game.errors).toEqual([]);
});
