import { expect, test } from 'vitest';
import { createRandom, pick } from '../../../../renderer/core/random.ts';
import { placeOf, pointOf } from '../../../../renderer/minigolf/cells.ts';
import { PIECE_KINDS } from '../../../../renderer/minigolf/pieces/looks.ts';
import { checkHole } from '../../../../renderer/minigolf/solver/check-hole.ts';
import { cutOffAmong, restingPlaces } from '../../../../renderer/minigolf/solver/reach.ts';
import { terrainOf } from '../../../../renderer/minigolf/terrain.ts';
import { land } from '../../../../renderer/minigolf/trace.ts';
import { IS_SOAK, sized } from '../../../soak.ts';
import { anyStroke, madeUpHole, restingPoints } from '../holes.ts';
import { followCaddie, plainSearch, smallTerrain } from './plain-search.ts';

const SEEDS = [...Array(sized(4, 300)).keys()];
const met = { fair: 0, withDeadSpot: 0, cannotBeHoled: 0, inDoubt: 0 };

test.for(SEEDS)('check agrees with a plain search of small hole %i', (seed) => {
  const terrain = IS_SOAK ? smallTerrain(seed) : smallTerrain(seed, 40, [[1, 2], [3]]);
  const { flaw, solution } = checkHole(terrain);
  const { canBeHoled, isFair } = plainSearch(terrain);
  if (isFair) met.fair++;
  else met[canBeHoled ? 'withDeadSpot' : 'cannotBeHoled']++;
  if (flaw?.cause === 'doubtfulSpot') met.inDoubt++;
  else expect([flaw === undefined, solution !== undefined]).toEqual([isFair, canBeHoled]);
  if (isFair) expect(followCaddie(terrain).at(-1).outcome).toBe('holed');
});

test('those holes are of every sort, and few are left in doubt', () => {
  expect(Math.min(met.fair, met.withDeadSpot + met.cannotBeHoled)).toBeGreaterThan(0);
  expect(Math.min(met.withDeadSpot, met.cannotBeHoled)).toBeGreaterThanOrEqual(sized(0, 10));
  expect(met.inDoubt).toBeLessThanOrEqual(SEEDS.length / 20);
  if (IS_SOAK) console.log(met);
});

test('the ball goes nowhere that the map and the pieces do not declare', () => {
  let strokes = 0;
  for (let seed = 0; seed < sized(8, 600); seed++) {
    const random = createRandom(seed);
    const sketch =
      seed % 2 ? smallTerrain(seed) : terrainOf(madeUpHole(random, PIECE_KINDS), 'plain');
    const tee = pick(random, restingPoints(sketch));
    if (!tee) continue;
    const terrain = sketch.with({ hole: { ...sketch.hole, tee } });
    const declared = restingPlaces(terrain);
    const [isDeclared, cutOff] = [new Set(declared), new Set(cutOffAmong(terrain, declared))];
    for (let count = 0; count < 1500; count++, strokes++) {
      const from = pick(random, declared);
      const { x, y, outcome } = land(terrain, pointOf(from), anyStroke(random));
      const end = placeOf([x, y]);
      const isAllowed =
        outcome === 'holed'
          ? !cutOff.has(from)
          : isDeclared.has(end) && (cutOff.has(end) || !cutOff.has(from));
      if (!isAllowed) expect.fail(`Hole ${seed}: ${pointOf(from)} to ${x},${y} (${outcome})`);
    }
  }
  expect(strokes).toBeGreaterThan(10_000);
});
