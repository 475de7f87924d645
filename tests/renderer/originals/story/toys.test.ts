import { describe, expect, test } from 'vitest';
import { BIG_NINE } from '../../../../renderer/big-golf/rules/course.ts';
import { colourOn, planOf } from '../../../../renderer/big-golf/rules/plan.ts';
import { soundOf } from '../../../../renderer/minigolf/happenings.ts';
import { point } from '../../../../renderer/tandy/framebuffer.ts';
import { BLACK, YELLOW } from '../../../../renderer/tandy/palette.ts';
import { SPLASH } from '../../../../renderer/ui/sounds.ts';
import { placesOf } from '../../app/sight.ts';
import {
  BOUNCE_PAGE,
  clickButton,
  coloursIn,
  POINT_PAGE,
  readingPage,
  routeOf,
  STAMP_PAGE,
} from './reader.ts';

const canRead = (rig, text) => placesOf(rig.pixels(), text, [0, 16, 320, 144]).length > 0;
const times = (count, key) => Array(count).fill(key);

async function playingWith(page) {
  const rig = await readingPage(page);
  await rig.press('Enter');
  return rig;
}

describe('the stamp', () => {
  const PICTURE = [0, 16, 212, 118];
  /** Two down from where it starts, across the bands of the rainbow. */
  const SQUARE = [65, 56, 75, 66];
  const lensOf = (rig) =>
    Array.from({ length: 121 }, (_, at) =>
      point(rig.pixels(), 216 + (at % 11) * 9, 19 + Math.floor(at / 11) * 9),
    );

  test('XORs each dot with the ball, and a second stamp gives back the very picture', async () => {
    const rig = await playingWith(STAMP_PAGE);
    await rig.press('ArrowDown', 'ArrowDown');
    const [picture, bare] = [coloursIn(rig, PICTURE), coloursIn(rig, SQUARE)];
    expect(new Set(bare).size).toBeGreaterThan(2);
    await rig.press('Enter');
    const stamped = coloursIn(rig, SQUARE);
    expect(new Set(stamped.map((colour, at) => colour ^ bare[at]))).toEqual(new Set([0, 14, 15]));
    expect(rig.said()).toBe(`A ball! Colour ${bare[60]} XOR 14 makes ${stamped[60]}.`);
    await rig.press('Enter');
    expect(coloursIn(rig, PICTURE)).toEqual(picture);
    expect(rig.said()).toBe(`Gone! Colour ${stamped[60]} XOR 14 makes ${bare[60]} again.`);
  });

  test('the lens shows the dots that are on the screen', async () => {
    const rig = await playingWith(STAMP_PAGE);
    await rig.press('ArrowDown', 'ArrowDown');
    for (let stamps = 0; stamps < 3; stamps++) {
      expect(lensOf(rig)).toEqual(coloursIn(rig, SQUARE));
      await rig.press('Enter');
    }
  });

  test('a ball stays where it was stamped, until a touch anywhere on it takes it off', async () => {
    const rig = await playingWith(STAMP_PAGE);
    const bare = coloursIn(rig, SQUARE);
    await rig.clickAt(66, 57);
    await rig.clickAt(20, 100);
    await rig.press('Tab', 'PageUp');
    expect(coloursIn(rig, SQUARE)).not.toEqual(bare);
    await rig.clickAt(74, 65);
    expect(coloursIn(rig, SQUARE)).toEqual(bare);
  });

  test.for([
    ['ArrowLeft', 'ArrowUp', [5, 20, 15, 30]],
    ['ArrowRight', 'ArrowDown', [197, 104, 207, 114]],
  ])('%s and %s stop in the corner of the picture', async ([across, down, corner]) => {
    const rig = await playingWith(STAMP_PAGE);
    await rig.press(...times(20, across), ...times(20, down));
    const bare = coloursIn(rig, corner);
    await rig.press('Enter');
    expect(coloursIn(rig, corner)[60]).toBe(bare[60] ^ YELLOW);
  });
});

describe('the bouncing ball', () => {
  const litLines = (rig) =>
    [10, 20, 30].filter((_, index) => point(rig.pixels(), 166, 30 + index * 25) !== BLACK);
  const ballIn = (rig) => {
    const dots = coloursIn(rig, [0, 16, 159, 143]);
    return dots.indexOf(YELLOW) % 160;
  };

  test('steps to the wall, where dx reverses with a click and dy does not', async () => {
    const rig = await playingWith(BOUNCE_PAGE);
    const start = ballIn(rig);
    await rig.press(...times(4, 'Enter'));
    expect([rig.said(), litLines(rig)]).toEqual(['x is 11.2, y is 3.6.', [30]]);
    expect(['X=11.2', 'Y=3.6'].map((text) => canRead(rig, text))).toEqual([true, true]);
    const atWall = ballIn(rig);
    expect(atWall).toBeGreaterThan(start + 30);
    expect(rig.sounds).not.toContain(soundOf('bounce'));
    await rig.press('Enter');
    expect([rig.said(), litLines(rig)]).toEqual(['Click! dx turns from +0.8 to -0.8.', [10]]);
    expect(rig.sounds.at(-1)).toBe(soundOf('bounce'));
    await rig.press('Enter');
    expect(rig.said()).toBe('x is 10.4, y is 3.0.');
    expect(ballIn(rig)).toBeLessThan(atWall);
  });

  test('an arrow or a touch rolls it to the next wall, and only then is it still', async () => {
    const rig = await playingWith(BOUNCE_PAGE);
    await rig.press('ArrowRight');
    expect(rig.app.isMoving()).toBe(true);
    expect(await rig.until(/./)).toMatch(/^Click! dx/);
    expect(rig.app.isMoving()).toBe(false);
    await rig.clickAt(80, 80);
    expect(await rig.until(/./)).toBe('Click! dy turns from -0.6 to +0.6.');
    expect(litLines(rig)).toEqual([20]);
  });

  test('never runs out, and the sums that it shows come out right', async () => {
    const rig = await playingWith(BOUNCE_PAGE);
    const tenths = { x: 80, y: 60, dx: 8, dy: -6 };
    let bounces = 0;
    // More than the 972 moves of the hardest stroke.
    for (let step = 0; step < 1000; step++) {
      rig.menu('confirm');
      const turns = rig.said().match(/d[xy]/g) ?? [];
      for (const axis of turns) tenths[axis] *= -1;
      bounces += turns.length;
      if (turns.length > 0) continue;
      tenths.x += tenths.dx;
      tenths.y += tenths.dy;
      const [x, y] = [tenths.x, tenths.y].map((value) => (value / 10).toFixed(1));
      expect(rig.said()).toBe(`x is ${x}, y is ${y}.`);
    }
    expect(bounces).toBeGreaterThan(100);
    expect(JSON.stringify(routeOf(rig)).length).toBeLessThan(2000);
  });
});

describe('POINT', () => {
  const PLAN = planOf(BIG_NINE.holes.find(({ name }) => name === 'Mill Pond'));

  test('hops to every kind of ground, and names its colour and its lie', async () => {
    const rig = await readingPage(POINT_PAGE);
    for (let hop = 0; hop < 8; hop++) await clickButton(rig, 'Hop');
    expect(rig.heard.slice(-8).map((words) => words.replace('POINT gives colour ', ''))).toEqual([
      '13: Under a tree',
      '6: Out of bounds',
      '4: Water',
      '14: Bunker',
      '0: Rough',
      '3: Green',
      '1: The hole!',
      '2: Fairway',
    ]);
  });

  test("wherever it is put, the glass and the words give the plan's own colour", async () => {
    const rig = await readingPage(POINT_PAGE);
    const found = new Set();
    for (let y = 16; y < 108; y += 13) {
      for (let x = 0; x < 320; x += 29) {
        await rig.clickAt(x, y);
        const colour = colourOn(PLAN, ...routeOf(rig).plays.point);
        expect(point(rig.pixels(), x, y)).toBe(colour);
        expect(rig.said()).toContain(`colour ${colour}:`);
        found.add(colour);
      }
    }
    expect(found.size).toBeGreaterThanOrEqual(5);
  });

  test('the arrows move it as the plan lies on the screen, and stop at the edges', async () => {
    const rig = await playingWith(POINT_PAGE);
    expect(canRead(rig, 'POINT(42,113)')).toBe(true);
    await rig.press(...times(18, 'ArrowRight'), ...times(6, 'ArrowUp'));
    expect([canRead(rig, 'POINT(30,77)'), rig.said()]).toEqual([
      true,
      'POINT gives colour 4: Water',
    ]);
    expect(rig.sounds).toContain(SPLASH);
    await rig.press(...times(80, 'ArrowLeft'), ...times(30, 'ArrowDown'));
    expect(canRead(rig, 'POINT(59,163)')).toBe(true);
  });

  test.for(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'])(
    'the arrows find the hole, which is one dot, and %s leaves it',
    async (key) => {
      const rig = await playingWith(POINT_PAGE);
      await rig.press(...times(7, 'ArrowUp'), ...times(40, 'ArrowRight'));
      expect(rig.said()).toMatch(/The hole!/);
      await rig.press(key);
      expect(rig.said()).toMatch(/Green/);
    },
  );

  test('follows the mouse, and speaks only of new ground', async () => {
    const rig = await readingPage(POINT_PAGE);
    const heard = rig.heard.length;
    for (const x of [176, 180, 184]) rig.pointer.move(1, { x, y: 44 });
    expect(rig.heard.slice(heard)).toEqual(['POINT gives colour 4: Water']);
    expect(canRead(rig, 'POINT(28,71)')).toBe(true);
  });
});
