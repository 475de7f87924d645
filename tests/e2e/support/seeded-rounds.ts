import * as v from 'valibot';
import { CLASSIC } from '../../../holes/classic.ts';
import { CLOCK_CYCLE, HoleSchema } from '../../../holes/hole.ts';
import { between, createRandom, pick } from '../../../renderer/core/random.ts';
import { terrainOf } from '../../../renderer/minigolf/terrain.ts';
import { trace } from '../../../renderer/minigolf/trace.ts';

const LIMIT = 7;
const MADE_UP_COURSES = 5;
const FNV_PRIME = 0x01000193;

/** The tee and the cup are at the two ends, and the pieces lie anyhow between them. */
function madeUpHole(random) {
  const point = () => [between(random, 50, 230), between(random, 24, 136)];
  const box = () => {
    const [x, y] = point();
    const corner = pick(random, [0, 0, 6]);
    return [x, y, x + between(random, 16, 40), y + between(random, 16, 40), corner];
  };
  const moving = () => ({ box: box(), period: pick(random, [90, 180, 240, 720]) });
  return v.parse(HoleSchema, {
    name: 'Jumble',
    tee: [30, between(random, 40, 160)],
    cup: [290, between(random, 40, 160)],
    field: [[12, 18, 307, 181, between(random, 0, 30)]],
    pieces: [
      ...['block', 'bumper', 'water', 'sand'].map((kind) => ({ kind, box: box() })),
      { kind: 'slope', box: box(), down: pick(random, [0, 90, 180, 270]) },
      { kind: 'pipe', from: point(), to: point() },
      ...['windmill', 'drawbridge', 'roulette', 'bear'].map((kind) => ({ kind, ...moving() })),
    ],
  });
}

/** Plays rounds of random strokes, every other one on the classic course, and hashes each step. */
export function playSeededRounds(count, seed) {
  const random = createRandom(seed);
  const madeUp = Array.from({ length: MADE_UP_COURSES }, () =>
    Array.from({ length: 18 }, () => madeUpHole(random)),
  );
  const happenings = new Set();
  let [hash, positions] = [0, 0];

  function playHole(terrain) {
    let from = terrain.hole.tee;
    for (let strokes = 0; strokes < LIMIT; strokes++) {
      const { steps, end, outcome } = trace(terrain, from, {
        angle: between(random, 0, 359),
        power: between(random, 1, 9),
        tick: between(random, 0, CLOCK_CYCLE - 1),
      });
      for (const { x, y, tick, happening } of steps) {
        hash = Math.imul(hash ^ x, FNV_PRIME);
        hash = Math.imul(hash ^ y, FNV_PRIME);
        hash = Math.imul(hash ^ tick, FNV_PRIME);
        if (happening) happenings.add(happening);
      }
      positions += steps.length;
      if (outcome === 'holed') return;
      from = end;
    }
  }

  const rounds = Array.from({ length: count }, (_, round) => ({
    cupRule: pick(random, ['plain', 'lipOut', 'helped']),
    holes: round % 2 ? pick(random, madeUp) : CLASSIC.holes,
  }));
  // All the plays of a hole come together, because only the last few holes stay mapped.
  const plays = new Map();
  for (const { holes, cupRule } of rounds)
    for (const terrain of holes.map((hole) => terrainOf(hole, cupRule)))
      plays.set(terrain, (plays.get(terrain) ?? 0) + 1);
  for (const [terrain, times] of plays) for (let play = 0; play < times; play++) playHole(terrain);
  return { hash: hash >>> 0, positions, happenings: [...happenings].sort() };
}
