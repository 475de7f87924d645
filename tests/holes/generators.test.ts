import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { EAST, NORTH, SOUTH, WEST } from '../../holes/generators/lane.ts';
import { dogleg, horseshoe, straight } from '../../holes/generators/shapes.ts';
import { boxIn, headingIn, spotIn } from '../../holes/generators/site.ts';
import { HoleSchema } from '../../holes/hole.ts';
import { placeOf } from '../../renderer/minigolf/cells.ts';
import { NO_ROUTE, routesToCup } from '../../renderer/minigolf/routes.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { ground, plan, planOf } from './plan-of.ts';

const SMALL = { name: 'Small', lane: 3, tee: { along: 0 }, cup: { along: 1 } };

describe('generators', () => {
  test('a straight runs down the middle of its ground, and a room widens it', () => {
    const rooms = [{ along: 0.5, length: 3, breadth: 5 }];
    expect(planOf(straight({ ...SMALL, within: ground(9, 5), heading: WEST, rooms }))).toBe(plan`
      |   ...
      |.........
      |O.......T
      |.........
      |   ...`);
  });

  test('a dogleg turns to the side that it is told', () => {
    expect(
      planOf(dogleg({ ...SMALL, within: ground(9, 5), turn: 'left', lane: [3, 5] })),
    ).toBe(plan`
      |    ..O..
      |    .....
      |.........
      |T........
      |.........`);
  });

  test('a horseshoe with a short arm is a hook', () => {
    expect(
      planOf(horseshoe({ ...SMALL, within: ground(10, 7), turn: 'right', arms: [1, 0.6] })),
    ).toBe(plan`
      |..........
      |T.........
      |..........
      |       ...
      |    ......
      |    O.....
      |    ......`);
  });

  test('a room is cut off at the status rows', () => {
    const { field } = straight({
      name: 'Tall',
      rooms: [{ along: 0.5, length: 40, breadth: 400, round: 9 }],
    });
    expect(field[1]).toEqual([141, 16, 180, 183, 9]);
  });

  test('any heading, turn, width and rounding gives a valid hole with a way to the cup', () => {
    const plans = fc.record({
      heading: fc.constantFrom(EAST, NORTH, WEST, SOUTH),
      turn: fc.constantFrom('left', 'right'),
      lane: fc.integer({ min: 12, max: 66 }),
      corners: fc.integer({ min: 0, max: 60 }),
    });
    const generators = fc.constantFrom(straight, dogleg, horseshoe);
    const isPlayable = (generate, chosen) => {
      const hole = v.parse(HoleSchema, generate({ name: 'Any', ...chosen }));
      expect(hole.generator).toBe(generate.name);
      expect(routesToCup(terrainOf(hole, 'plain')).distance[placeOf(hole.tee)]).not.toBe(NO_ROUTE);
    };
    fc.assert(fc.property(generators, plans, isPlayable), { seed: 1, numRuns: 60 });
  });
});

describe('positions', () => {
  const lane = [
    { box: [0, 100, 100, 120], heading: EAST },
    { box: [80, 20, 100, 120], heading: NORTH },
  ];

  test('`along` follows the middle of the lane round the corner', () => {
    expect([0, 0.25, 0.5, 0.75, 1].map((along) => spotIn(lane, { along }))).toEqual([
      [0, 110],
      [45, 110],
      [90, 110],
      [90, 65],
      [90, 20],
    ]);
  });

  test('left and right are those of a player who walks the lane', () => {
    expect(spotIn(lane, { leg: 1, along: 0.5, across: -1 })).toEqual([50, 100]);
    expect(spotIn(lane, { leg: 2, along: 0.5, across: -1 })).toEqual([80, 70]);
    expect(headingIn(lane, { along: 0.1 }, 'right')).toBe(SOUTH);
    expect(headingIn(lane, { along: 0.9 }, 'right')).toBe(EAST);
  });

  test('a box reaches from board to board, unless it is given a breadth', () => {
    expect(boxIn(lane, { along: 0.25, length: 5 })).toEqual([43, 100, 47, 120]);
    expect(boxIn(lane, { along: 0.75, length: 5 })).toEqual([80, 63, 100, 67]);
    expect(boxIn(lane, { along: 0.75, length: 5, breadth: 9, round: 2 })).toEqual([
      86, 63, 94, 67, 2,
    ]);
  });

  test('a leg that the lane lacks is refused by number', () => {
    expect(() => spotIn(lane, { leg: 3, along: 0 })).toThrow('no leg 3');
  });
});
