import { describe, expect, test } from 'vitest';
import { railedRoom, solidFigure } from '../../holes/furniture/polygons.ts';
import { arc, path } from '../../holes/furniture/rails.ts';
import { straight } from '../../holes/generators/shapes.ts';
import { covers } from '../../holes/shape.ts';
import { happenings, shoot } from '../renderer/minigolf/holes.ts';

const MIDDLE = { along: 0.5 };
/** Its notch splits the lower rows in two. */
const ARROWHEAD = path('0,-70 120,60 0,30 -120,60');
const ANGLES = Array.from({ length: 72 }, (_, step) => 5 * step + 1);

test('a path is read across lines, and an arc ends where it is told to', () => {
  expect(path('\n 0,-20 15,10\n -15,10\n').flat()).toEqual([0, -20, 15, 10, -15, 10]);
  const spiral = arc(0, 270, 40, 20);
  expect([...spiral[0], ...spiral.at(-1)]).toEqual([40, 0, 0, 20]);
});

describe('a railed room', () => {
  const roomWith = (more) =>
    straight({
      name: '',
      within: [140, 90, 180, 110],
      lane: 21,
      cup: { along: 0.5, across: -4 },
      rooms: [railedRoom({ ...MIDDLE, points: ARROWHEAD, closed: true, ...more })],
    });

  test('has floor inside its figure, and none in its notch or beyond its sides', () => {
    const isFloor = ([x, y]) => roomWith().field.some((box) => covers(box, x, y));
    expect(path('160,34 60,150 260,150').map(isFloor)).toEqual([true, true, true]);
    expect(path('160,140 90,90 230,90').map(isFloor)).toEqual([false, false, false]);
  });

  test('turns the ball with its rails, and never with the steps behind them', () => {
    const hole = roomWith();
    const heard = new Set(ANGLES.flatMap((angle) => happenings(shoot(hole, angle, 7))));
    expect([heard.has('rail'), heard.has('bounce')]).toEqual([true, false]);
  });

  test('has no rail on a side that is left out', () => {
    const [first, , ...rest] = roomWith().pieces;
    expect(roomWith({ without: [1] }).pieces).toEqual([first, ...rest]);
  });
});

test('a solid figure is filled with blocks, and the ball meets only its rails', () => {
  const hole = straight({
    name: '',
    lane: 130,
    pieces: [solidFigure({ ...MIDDLE, points: path('0,-50 40,0 0,50 -40,0') })],
  });
  expect(hole.pieces.some(({ box }) => box && covers(box, 160, 100))).toBe(true);
  for (const angle of [3, 9, 15, 345, 351, 357])
    expect(happenings(shoot(hole, angle, 4))[0]).toBe('rail');
});
