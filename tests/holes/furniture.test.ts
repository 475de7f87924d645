import { describe, expect, test } from 'vitest';
import { ferry, ramp } from '../../holes/furniture/crossings.ts';
import { bowl, slope } from '../../holes/furniture/ground.ts';
import { island, pegs } from '../../holes/furniture/islands.ts';
import { maze } from '../../holes/furniture/maze.ts';
import { mosaic } from '../../holes/furniture/mosaic.ts';
import { baffles, bars, gate, pen, pyramid } from '../../holes/furniture/walls.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../holes/generators/lane.ts';
import { straight } from '../../holes/generators/shapes.ts';
import { centreOf, padded } from '../../holes/shape.ts';
import { ground, plan, planOf } from './plan-of.ts';

const LANE = { name: 'Lane', within: ground(11, 5), lane: 5, tee: { along: 0 }, cup: { along: 1 } };
const furnished = (pieces, more = {}) => planOf(straight({ ...LANE, pieces, ...more }));

test('a gate leaves one gap, and has only one wing when that is at a board', () => {
  const thin = { gap: 1, thickness: 1 };
  expect(
    furnished([gate({ along: 0.3, ...thin }), gate({ along: 0.7, across: 1, ...thin })]),
  ).toBe(plan`
    |...#...#...
    |...#...#...
    |T......#..O
    |...#...#...
    |...#.......`);
});

test('baffles take sides and colours in turn', () => {
  expect(
    furnished([baffles({ from: 0.2, to: 0.8, count: 3, thickness: 1, colour: [4, 5] })]),
  ).toBe(plan`
    |..4.....4..
    |..4.....4..
    |T.4..5..4.O
    |.....5.....
    |.....5.....`);
});

test('bars stand on one board, each to its own height', () => {
  const row = { from: 0.2, to: 0.8, side: 'right', heights: [1, 2, 4], thickness: 1 };
  expect(furnished([bars(row)])).toBe(plan`
    |...........
    |........#..
    |T.......#.O
    |.....#..#..
    |..#..#..#..`);
});

test('a pyramid turns with the lane, and a mosaic stays upright', () => {
  const pieces = [
    pyramid({ along: 0.3, across: 1, points: 'left', base: 5, steps: 2, rise: 1 }),
    mosaic({ along: 0.7, picture: ['cc.', '.e.', '.ee'], tile: [1, 1] }),
  ];
  expect(furnished(pieces, { heading: WEST })).toBe(plan`
    |.....#####.
    |..cc..###..
    |O..e......T
    |...ee......
    |...........`);
});

test('an island stands free, and a pen opens the way that it is told', () => {
  const pieces = [
    island({ along: 0.3, length: 3 }),
    pen({ along: 0.8, opens: 'left', size: 1, thickness: 1 }),
  ];
  expect(furnished(pieces)).toBe(plan`
    |...........
    |..###......
    |T.###..#.#O
    |..###..###.
    |...........`);
});

test('pegs stand in staggered rows', () => {
  expect(furnished([pegs({ from: 0.3, to: 0.6, rows: [1, 2], size: 1 })])).toBe(plan`
    |...........
    |......#....
    |T..#......O
    |......#....
    |...........`);
});

test('a maze is stretched to fill its part of the lane', () => {
  const walls = ['| |', '+-+', '  |'];
  expect(furnished([maze({ from: 0.2, to: 0.8, thickness: 1, walls })])).toBe(plan`
    |..#.....#..
    |..#.....#..
    |T.#######.O
    |........#..
    |........#..`);
});

describe.each([EAST, NORTH, WEST, SOUTH])('in a lane that heads to %i', (heading) => {
  const laneWith = (...pieces) =>
    straight({
      name: 'Lane',
      within: [80, 20, 239, 179],
      heading,
      lane: 50,
      tee: { along: 0.1 },
      cup: { along: 0.95 },
      pieces,
    });

  test('a ferry plies between two positions', () => {
    const hole = laneWith(ferry({ from: { along: 0.1 }, to: { along: 0.95 } }));
    const [{ box, to }] = hole.pieces;
    expect([centreOf(box), to]).toEqual([hole.tee, hole.cup]);
  });

  test('a ramp and a slope turn with it, and may veer', () => {
    const [{ out }, { down }] = laneWith(
      ramp({ along: 0.3, veer: -30 }),
      slope({ along: 0.6, length: 20, down: 'back', veer: 45 }),
    ).pieces;
    expect([out, down]).toEqual([(heading + 330) % 360, (heading + 225) % 360]);
  });

  test('a bowl is a circle about its position', () => {
    const hole = laneWith(bowl({ along: 0.95, length: 15 }));
    expect(hole.pieces).toEqual([{ kind: 'bowl', box: padded([...hole.cup, ...hole.cup], 7) }]);
  });
});
