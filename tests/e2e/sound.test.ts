import { describe, expect, test } from 'vitest';
import { placeOf } from '../renderer/app/sight.ts';
import { withPad, withTouch } from './support/devices.ts';
import { freshFolder, launchBrowser, launchElectron, SHELLS } from './support/index.ts';

function spyOnSound() {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = [];
  AudioBufferSourceNode.prototype.start = function () {
    window.audio = this.context;
    sounds.push({
      state: this.context.state,
      isAudible: this.buffer.getChannelData(0).some(Boolean),
    });
    start.call(this);
  };
}

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('the very first key is heard, and so is one after the sound has gone to sleep', async () => {
    const { page, peek } = await launch(freshFolder());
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
    const game = await launch(freshFolder());
    await game.peek(spyOnSound);
    const finger = await withTouch(game);
    // Twice, as on a busy machine the first sound can go stale before the finger is lifted.
    for (const _ of [1, 2]) await finger.clickAt(...placeOf(await finger.screen(), 'Move'));
    await expect.poll(() => game.peek(() => sounds[0]?.state)).toBe('running');
  });
});

test('in Electron a pad is heard, with no key or click to allow it', async () => {
  const game = await launchElectron(freshFolder());
  await game.peek(spyOnSound);
  await (await withPad(game)).tap('down');
  await expect.poll(() => game.peek(() => sounds[0]?.state)).toBe('running');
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
