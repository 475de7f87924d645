import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { TURN, turnIn } from './support/family.ts';
import { family, freshFolder } from './support/index.ts';
import { launchOnDesktop } from './support/launch-on-desktop.ts';
import { differences } from './support/pictures.ts';
import { clickOnDesktop, moveWindow, switchLayout } from './support/x11.ts';

/** Runs in the page. Where the game's 160,85 is on the desktop: a row of the pause menu. */
function overPauseMenu() {
  const { left, top, width, height } = document.querySelector('canvas').getBoundingClientRect();
  const bars = outerHeight - innerHeight;
  return [screenX + left + width / 2, screenY + bars + top + (height * 85) / 200].map(Math.round);
}

/** Longer than a double click. */
const aMoment = () => delay(600);

test('a double click only aims, and the click that focuses the window chooses nothing', async () => {
  const otherWindow = await launchOnDesktop(freshFolder());
  await moveWindow(otherWindow.child.pid, 'Mini Golf 1000', [2300, 1400]);
  const game = await launchOnDesktop(freshFolder());
  const us = family(game);
  await us.startRound({ players: ['Ann'] });
  await game.peek(() => {
    window.isHasty = true;
    window.clicks = 0;
    addEventListener('pointerdown', () => clicks++);
  });
  const place = await game.peek(overPauseMenu);

  /** Gives what the game said to them. */
  async function click(times) {
    await aMoment();
    const [words, before] = [(await game.heard()).length, await game.peek(() => clicks)];
    await clickOnDesktop(place, times);
    await expect.poll(() => game.peek(() => clicks)).toBe(before + times);
    return (await game.heard()).slice(words);
  }

  expect(await click(2)).toEqual([]);
  await us.answerTo('Escape', /^Paused/);
  expect(turnIn(await us.answerTo('Escape', TURN)).aim).toBeGreaterThan(0);

  await otherWindow.focus();
  await game.hear(/^Paused/);
  expect(await click(1)).toEqual([]);
  expect(await game.peek(() => document.hasFocus())).toBe(true);
  // The same click, meant, does choose.
  expect(await click(1)).not.toEqual([]);
});

test('all of a name can be selected, and typing replaces it', async () => {
  const game = await launchOnDesktop(freshFolder());
  const us = family(game);
  await us.choose('Play mini golf');
  await us.addPlayer('Ben', async () => {
    await game.keyboard.type('Ann');
    await expect.poll(() => game.peek(() => document.querySelector('input').value)).toBe('Ann');
    const plain = await game.picture();
    const isMarked = async () => differences(await game.picture(), plain).length > 0;
    for (const [key, marked] of [
      ['Control+a', true],
      ['ArrowLeft', false],
      ['Control+a', true],
    ]) {
      await us.press(key);
      await expect.poll(isMarked).toBe(marked);
    }
    await game.keyboard.type('Ben');
  });
  await us.choose('Who');
  expect(await us.find('Ben')).toBe('Ben, ticked');
});

// X numbers keys by their place, so each of these is the key that a finger would press.
const [W, E, G, H, V, M, COMMA, PERIOD, SLASH, J] = [
  '25',
  '26',
  '42',
  '43',
  '55',
  '58',
  '59',
  '60',
  '61',
  '44',
];
const LAYOUTS = [
  { layout: ['us', 'dvorak'], anticlockwise: [W, COMMA], clockwise: [E, PERIOD], h: J },
  { layout: ['fr', ''], anticlockwise: [M, COMMA], clockwise: [`shift+${COMMA}`, PERIOD], h: H },
  { layout: ['fr', 'bepo'], anticlockwise: [G, COMMA], clockwise: [V], h: PERIOD },
  {
    layout: ['ru', ''],
    anticlockwise: [`shift+${SLASH}`, COMMA],
    clockwise: [SLASH, PERIOD],
    h: H,
  },
  { layout: ['th', ''], anticlockwise: [COMMA], clockwise: [PERIOD], h: H },
];

test('comma, full stop and H work on Dvorak, AZERTY, Bépo, Russian and Thai', async () => {
  const game = await launchOnDesktop(freshFolder());
  const us = family(game);
  let { aim } = await us.startRound({ players: ['Ann'] });
  for (const { layout, anticlockwise, clockwise, h } of LAYOUTS) {
    switchLayout(...layout);
    for (const [keys, way] of [
      [anticlockwise, 1],
      [clockwise, -1],
    ]) {
      await us.press(...keys);
      await us.answerTo(h, /^Keys\./);
      aim = (aim + way * keys.length + 360) % 360;
      expect(turnIn(await us.answerTo('Escape', TURN)).aim, `${layout}`).toBe(aim);
    }
  }
});
