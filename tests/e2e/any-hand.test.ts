import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../holes/classic.ts';
import { byPad, byPointer, playBy, setUpBy } from '../renderer/app/hands.ts';
import { withMouse, withPad, withTouch } from './support/devices.ts';
import { TURN } from './support/family.ts';
import { freshFolder, launchElectron, SHELLS } from './support/index.ts';

const [X, Y] = CLASSIC.holes[0].tee;

/** Gives how many events of these types the page has had since. */
async function countEvents(game, ...types) {
  await game.peek(`() => {
    window.events = 0;
    for (const type of ${JSON.stringify(types)}) addEventListener(type, () => events++, true);
  }`);
  return () => game.peek(() => events);
}

function firstStrokeIn(home, folder) {
  const name = readdirSync(join(home, folder)).find((file) => file.endsWith('.json'));
  return JSON.parse(readFileSync(join(home, folder, name), 'utf8')).actions[0];
}

/** Plays on to the card and exports it. Ann has struck once already. */
async function finishAndExport(game, world, hand) {
  const strokes = 1 + (await playBy(hand, world, hand.putt));
  const path = join(freshFolder(), 'card.csv');
  await hand.choose('Export', 'right');
  await game.saveAs(path, () => hand.choose('Spreadsheet'));
  await world.until(/^Saved as/);
  const rows = readFileSync(path, 'utf8').trim().split('\r\n');
  const cells = rows.map((row) => row.split(','));
  expect(cells.map(([name]) => name)).toEqual(['Player', 'Par', 'Ann', 'Bo']);
  expect(Number(cells[2][4]) + Number(cells[3][4])).toBe(strokes);
  expect(game.errors).toEqual([]);
}

test('a round is set up, played and exported by the mouse alone', async () => {
  const home = freshFolder();
  const game = await launchElectron(home);
  const keyPresses = await countEvents(game, 'keydown');
  const mouse = withMouse(game);
  const hand = byPointer(mouse);
  await setUpBy(hand, 'Play mini golf', ['Ann', 'Bo']);
  await mouse.until(TURN);
  await mouse.dragThrough([X + 30, Y], [X + 30, Y - 10], [X + 20, Y - 20]);
  await mouse.moveTo(X - 20, Y);
  await hand.strike(2);
  await mouse.until(/Ann to play stroke 2/);
  await finishAndExport(game, mouse, hand);
  expect(firstStrokeIn(home, 'history')).toMatchObject({ angle: 45, power: 2 });
  expect(await keyPresses()).toBe(0);
});

test('a round is set up, played and exported by a simulated gamepad alone', async () => {
  const home = freshFolder();
  const game = await launchElectron(home);
  const otherPresses = await countEvents(game, 'keydown', 'pointerdown');
  const pad = await withPad(game);
  const hand = byPad(pad);
  await setUpBy(hand, 'Play mini golf', ['Ann', 'Bo']);
  await pad.until(TURN);
  await pad.show({ angle: 20 }, { angle: 44 }, { angle: 70, reach: 0.6 });
  for (const button of ['up', 'lb', 'lb', 'a']) await pad.tap(button);
  await pad.until(/Ann to play stroke 2/);
  await finishAndExport(game, pad, hand);
  expect(firstStrokeIn(home, 'history')).toMatchObject({ angle: 45, power: 2 });
  expect(await otherPresses()).toBe(0);
});

describe.for(SHELLS)('in $shell', ({ launch }) => {
  test('a finger names a player, drags the aim and strikes, and two do not zoom', async () => {
    const home = freshFolder();
    const game = await launch(home);
    const finger = await withTouch(game);
    const hand = byPointer(finger);
    await setUpBy(hand, 'Play mini golf', ['Anna']);
    expect(await finger.until(TURN)).toContain(' Anna to play');

    await finger.touch('touchStart', [150, 100], [170, 100]);
    for (const by of [30, 60, 90])
      await finger.touch('touchMove', [150 - by, 100], [170 + by, 100]);
    await finger.touch('touchEnd');
    expect(await game.peek(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);

    await finger.dragThrough([X + 40, Y], [X + 30, Y - 10], [X + 20, Y - 20]);
    await hand.strike(2);
    await finger.until(/to play stroke 2/);
    await expect.poll(() => firstStrokeIn(home, 'playing')).toMatchObject({ angle: 45, power: 2 });
    expect(game.errors).toEqual([]);
  });

  test('the page may read pads, draws nothing for one at rest, and stops when it goes', async () => {
    const game = await launch(freshFolder());
    const isAllowed = () =>
      document.featurePolicy.allowsFeature('gamepad') && Array.isArray(navigator.getGamepads());
    expect(await game.peek(isAllowed)).toBe(true);
    const pad = await withPad(game);
    await pad.tap('down');
    await expect.poll(game.isStill).toBe(true);
    await pad.unplug();
    const polls = await game.peek(() => window.pad.polls);
    await game.isStill();
    expect(await game.peek(() => window.pad.polls)).toBe(polls);
  });
});
