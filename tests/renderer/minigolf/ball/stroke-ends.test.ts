import { describe, expect, test } from 'vitest';
import { createRandom, pick } from '../../../../renderer/core/random.ts';
import { strike, ticksRolled } from '../../../../renderer/minigolf/ball/ball.ts';
import { roll } from '../../../../renderer/minigolf/ball/roll.ts';
import { canRestOn, placeOf } from '../../../../renderer/minigolf/cells.ts';
import { PIECE_KINDS } from '../../../../renderer/minigolf/pieces/looks.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { land } from '../../../../renderer/minigolf/trace.ts';
import { sized } from '../../../soak.ts';
import { across, anyPiece, anyStroke, lane, madeUpHole, restingPoints, shoot } from '../holes.ts';

const TRAPS = {
  'slopes that face each other': [
    across('slope', 80, 159, { down: 0 }),
    across('slope', 160, 240, { down: 180 }),
  ],
  'a slope into a wall': [across('slope', 200, 300, { down: 0 })],
  'a slope into water': [across('slope', 100, 199, { down: 0 }), across('water', 200, 220)],
  'a tee beside water': [across('water', 41, 60)],
  'pipes that feed each other': [
    { kind: 'pipe', from: [100, 100], to: [200, 100] },
    { kind: 'pipe', from: [200, 100], to: [100, 100] },
  ],
  'ice between bumpers, and a slow ferry': [
    across('ice', 20, 300),
    across('bumper', 20, 24),
    across('bumper', 296, 300),
    { kind: 'ferry', box: [100, 130, 120, 150], to: [200, 140], period: 720 },
  ],
  'long bowls that overlap': [
    { kind: 'bowl', box: [50, 85, 290, 115], grade: 3 },
    { kind: 'bowl', box: [150, 50, 180, 150], grade: 3 },
  ],
  'ramps that face each other on ice': [
    across('ice', 20, 300),
    across('ramp', 100, 110, { out: 0 }),
    across('ramp', 180, 190, { out: 180 }),
  ],
  'a ball between two bumpers': [across('bumper', 20, 32), across('bumper', 48, 60)],
};

/** Every kind but the block, which made-up holes have anyway. Slopes and pipes make loops in pairs. */
const KINDS = [...PIECE_KINDS.filter((kind) => kind !== 'block'), 'slope', 'pipe'];

/** The first stroke that takes over 20 s, or ends anywhere but on open field or in the cup. */
function firstBadStroke(hole, random, count) {
  const terrain = terrainOf(hole, pick(random, ['plain', 'lipOut', 'helped']));
  const points = restingPoints(terrain);
  const startsOnTee = canRestOn(terrain.cells[placeOf(hole.tee)]);
  for (let index = 0; index < count; index++) {
    const from = startsOnTee && index % 4 === 0 ? hole.tee : pick(random, points);
    const stroke = anyStroke(random);
    const ball = roll(terrain, strike(from, stroke), from);
    const endsWell =
      ball.outcome === 'holed' || canRestOn(terrain.cells[placeOf([ball.x, ball.y])]);
    if (!endsWell || ticksRolled(ball) > 20 * 60) return { hole, from, stroke };
  }
  return undefined;
}

describe('every stroke, of a million in the soak, ends well within 20 seconds', () => {
  test.for(Object.keys(TRAPS))('with %s', (name) => {
    const random = createRandom(name.length);
    expect(firstBadStroke(lane(TRAPS[name]), random, sized(500, 25_000))).toBeUndefined();
    const cluttered = lane([...KINDS.map((kind) => anyPiece(random, kind)), ...TRAPS[name]]);
    expect(firstBadStroke(cluttered, random, sized(500, 25_000))).toBeUndefined();
  });

  test('on made-up holes that mix all the pieces', () => {
    for (let seed = 0; seed < sized(15, 140); seed++) {
      const random = createRandom(seed);
      expect(firstBadStroke(madeUpHole(random, KINDS), random, sized(500, 5000))).toBeUndefined();
    }
  });
});

test('a stroke that is watched ends as one that is not', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const hole = madeUpHole(random, KINDS);
    const points = restingPoints(terrainOf(hole, 'plain'));
    for (let count = 0; count < 100; count++) {
      const [from, stroke] = [pick(random, points), anyStroke(random)];
      const { x, y } = land(terrainOf(hole, 'plain'), from, stroke);
      expect(shoot(hole, stroke.angle, stroke.power, { from, tick: stroke.tick }).end).toEqual([
        x,
        y,
      ]);
    }
  }
});
