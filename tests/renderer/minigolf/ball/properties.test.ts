import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../../../holes/classic.ts';
import { covers } from '../../../../holes/shape.ts';
import { createRandom, pick } from '../../../../renderer/core/random.ts';
import { wrapAngle } from '../../../../renderer/minigolf/angles.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { sized } from '../../../soak.ts';
import { anyStroke, lane, madeUpHole, pathOf, restingPoints, shoot } from '../holes.ts';

const BALL = [-2, -1, 0, 1, 2]
  .flatMap((dx) => [-2, -1, 0, 1, 2].map((dy) => [dx, dy]))
  .filter(([dx, dy]) => Math.abs(dx * dy) < 4);

/** From the hole's boxes, not from the mask that the ball reads. */
const fits = ({ field, pieces }, [x, y]) =>
  BALL.every(
    ([dx, dy]) =>
      field.some((box) => covers(box, x + dx, y + dy)) &&
      !pieces.some(({ box }) => covers(box, x + dx, y + dy)),
  );

const mirrorPoint = ([x, y]) => [319 - x, y];
const mirrorBox = ([left, top, right, ...rest]) => [319 - right, top, 319 - left, ...rest];
const mirror = (hole) => ({
  ...hole,
  tee: mirrorPoint(hole.tee),
  cup: mirrorPoint(hole.cup),
  field: hole.field.map(mirrorBox),
  pieces: hole.pieces.map((piece) => ({ ...piece, box: mirrorBox(piece.box) })),
});

function checkStrokes(hole, random, count) {
  const mirrored = mirror(hole);
  const points = restingPoints(terrainOf(hole, 'plain'));
  for (let stroke = 0; stroke < count && points.length > 0; stroke++) {
    const from = pick(random, points);
    const { angle, power } = anyStroke(random);
    const traced = shoot(hole, angle, power, { from });
    const path = pathOf(traced);
    const leaps = ([x, y], move) => {
      const [lastX, lastY] = path[move - 1] ?? from;
      return Math.abs(x - lastX) > 1 || Math.abs(y - lastY) > 1;
    };
    expect(
      path.find((point) => !fits(hole, point)),
      'leaves the field or enters a block',
    ).toBeUndefined();
    expect(path.find(leaps), 'jumps a pixel').toBeUndefined();
    expect(
      traced.outcome === 'holed' || path.length === 12 * power ** 2,
      'stops after its moves',
    ).toBe(true);
    const reflected = pathOf(
      shoot(mirrored, wrapAngle(180 - angle), power, { from: mirrorPoint(from) }),
    );
    expect(`${reflected}`).toBe(`${path.map(mirrorPoint)}`);
  }
}

describe('the ball stays on the floor, stops, and mirrors', () => {
  test.for(CLASSIC.holes)('on $name', (hole) => checkStrokes(hole, createRandom(1), sized(8, 25)));

  test('on made-up holes', () => {
    const property = fc.property(fc.nat(), (seed) =>
      checkStrokes(madeUpHole(createRandom(seed)), createRandom(seed, 1), 8),
    );
    fc.assert(property, { seed: 1000, numRuns: sized(20, 100) });
  });
});

test('never slips between two blocks that touch only at a corner', () => {
  const pieces = [
    { kind: 'block', box: [150, 50, 150, 100] },
    { kind: 'block', box: [151, 101, 151, 150] },
  ];
  const hole = lane(pieces);
  for (let angle = 0; angle < 360; angle++) {
    expect(
      Math.max(...pathOf(shoot(hole, angle, 9, { from: [140, 108] })).map(([x]) => x)),
    ).toBeLessThan(150);
  }
});

test('goes as far on any diagonal as on a straight', () => {
  const open = lane([], { field: [[0, 16, 319, 183]] });
  for (let angle = 0; angle < 360; angle++) {
    const [x, y] = shoot(open, angle, 2, { from: [160, 100] }).end;
    expect(Math.abs(Math.hypot(x - 160, y - 100) - 48)).toBeLessThan(1);
  }
});
