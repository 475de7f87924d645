import * as v from 'valibot';
import { CLASSIC } from '../../../holes/classic.ts';
import { course } from '../../../holes/course.ts';
import { CLOCK_CYCLE, HoleSchema } from '../../../holes/hole.ts';
import { advance } from '../../../renderer/core/advance.ts';
import { between, createRandom, pick } from '../../../renderer/core/random.ts';
import { judgeTake } from '../../../renderer/core/referee.ts';
import { startRound } from '../../../renderer/core/start-round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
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

const anyStroke = (random) => ({
  angle: between(random, 0, 359),
  power: between(random, 1, 9),
  tick: between(random, 0, CLOCK_CYCLE - 1),
});

function createLog() {
  const happenings = new Set();
  let [hash, positions] = [0, 0];
  return {
    add(steps) {
      for (const { x, y, tick, happening } of steps) {
        hash = Math.imul(hash ^ x, FNV_PRIME);
        hash = Math.imul(hash ^ y, FNV_PRIME);
        hash = Math.imul(hash ^ tick, FNV_PRIME);
        if (happening) happenings.add(happening);
      }
      positions += steps.length;
    },
    summary: () => ({ hash: hash >>> 0, positions, happenings: [...happenings].sort() }),
  };
}

/** Plays rounds of random strokes, every other one on the classic course, and hashes each step. */
export function playSeededRounds(count, seed) {
  const random = createRandom(seed);
  const madeUp = Array.from({ length: MADE_UP_COURSES }, () =>
    Array.from({ length: 18 }, () => madeUpHole(random)),
  );
  const log = createLog();

  function playHole(terrain) {
    let from = terrain.hole.tee;
    for (let strokes = 0; strokes < LIMIT; strokes++) {
      const { steps, end, outcome } = trace(terrain, from, anyStroke(random));
      log.add(steps);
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
  return log.summary();
}

/** Eight players play three holes in each game that shares the green. Every ball's steps are hashed. */
export function playCrowdedRounds(count, seed) {
  const random = createRandom(seed);
  const log = createLog();
  const cards = Array.from({ length: count }, (_, index) => {
    const holes = [1, 2, 3].map(() => ({ ...madeUpHole(random), par: 3 }));
    let round = startRound({
      game: 'minigolf',
      rules: MINIGOLF.rules,
      mode: ['knocks', 'together', 'knocks', 'team'][index % 4],
      course: course('Jumble', holes, { lipOut: random() < 0.5 }),
      players: [...'ABCDEFGH'].map((name) => ({ name, help: name === 'H' ? 'lots' : 'none' })),
    });
    while (round.turn) {
      const stroke = { type: 'stroke', ...anyStroke(random) };
      const traced = judgeTake(MINIGOLF, { round, turn: round.turn, stroke }).path.trace();
      for (const { steps } of [traced, ...traced.others]) log.add(steps);
      round = advance(round, stroke, MINIGOLF);
    }
    return round.scores.flat().join('');
  });
  return { ...log.summary(), cards };
}
