import { test } from 'vitest';
import { isPlain } from '../../holes/hole.ts';
import { BAG } from '../../renderer/big-golf/rules/clubs.ts';
import { BIG_NINE } from '../../renderer/big-golf/rules/course.ts';
import { windOn } from '../../renderer/big-golf/rules/lie.ts';
import { playShot } from '../../renderer/big-golf/rules/shot.ts';
import { createRandom } from '../../renderer/core/random.ts';
import { BUILT_IN } from '../../renderer/minigolf/catalogue.ts';
import { cycleOf } from '../../renderer/minigolf/machinery.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';
import { land, trace } from '../../renderer/minigolf/trace.ts';
import { IS_SOAK } from '../soak.ts';
import { digest, expectPinned } from './pin.ts';

const FNV_PRIME = 16777619;

const range = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
const AIMS = range(0, 359).flatMap((angle) => range(1, 9).map((power) => ({ angle, power })));

const forEachHole = (hashOf) =>
  [...BUILT_IN].flatMap(([name, course]) =>
    course.holes.map((hole, index) => `${digest(hashOf(hole, course))} ${name} ${index + 1}`),
  );

function* landings(terrain, tickOf) {
  for (const [index, aim] of AIMS.entries()) {
    const stroke = { ...aim, tick: tickOf(index) };
    const { x, y, outcome, bounces, penalty } = land(terrain, terrain.hole.tee, stroke);
    yield `${x} ${y} ${outcome} ${bounces} ${penalty};`;
  }
}

// 37 shares no factor with the clock's cycle, so the strokes meet every moment of it.
const tickOf = (index) => (index * 37) % 720;

/** Neither 7 nor 11 shares a factor with the nine digits, so a sample has them all. */
const SAMPLES = [
  { every: 11, pin: 'strokes-sampled' },
  ...(IS_SOAK ? [{ every: 1, pin: 'strokes' }] : []),
];

test.for(SAMPLES)(
  'one stroke in $every from every tee takes the path that it did',
  async ({ every, pin }) => {
    function* paths(hole, course) {
      const terrain = terrainOn(course, hole).with({ cupRule: 'plain' });
      // Blocks alone are well covered by Classic. The soak pins where the rest of these strokes end.
      const step = isPlain(hole) ? 7 : every;
      for (const [index, aim] of AIMS.entries()) {
        if (index % step > 0) continue;
        const stroke = { ...aim, tick: tickOf(index) };
        const { steps, ticks, end, outcome, bounces, penalty } = trace(terrain, hole.tee, stroke);
        // There are forty million steps, so each path is folded into one number before it is hashed.
        let path = 0;
        let happenings = '';
        for (const { x, y, tick, happening } of steps) {
          path = Math.imul(path ^ (x | (y << 9) | (tick << 17)), FNV_PRIME);
          path ^= path >>> 15;
          if (happening) happenings += ` ${path} ${happening}`;
        }
        yield `${path} ${ticks}${happenings} ${end} ${outcome} ${bounces} ${penalty};`;
      }
    }
    await expectPinned(forEachHole(paths), pin);
  },
);

test.runIf(IS_SOAK)('and with lip-outs or help ends where it did', async () => {
  function* otherCups(hole, course) {
    for (const cupRule of ['lipOut', 'helped'])
      yield* landings(terrainOn(course, hole).with({ cupRule }), tickOf);
  }
  await expectPinned(forEachHole(otherCups), 'strokes-to-other-cups');
});

test.runIf(IS_SOAK)('and at every tick ends where it did', async () => {
  function* everyTick(hole, course) {
    for (const tick of range(0, cycleOf(hole) - 1))
      yield [...landings(terrainOn(course, hole).with({ cupRule: 'plain' }), () => tick)].join('');
  }
  await expectPinned(forEachHole(everyTick), 'strokes-at-every-tick');
});

const degrees = IS_SOAK ? [15, 1] : [15];

test.for(degrees)(
  'every club and power from every tee of big golf, each %i°, ends as it did',
  async (step) => {
    function* shots(hole, index) {
      const lie = { hole, wind: windOn(1, index), from: hole.tee, isOnTee: true };
      for (const club of BAG)
        for (const heading of range(0, 359, step))
          for (const power of range(2, 19)) {
            const shot = { club, heading, power };
            const { end, strokes, isHoled, notice } = playShot(lie, shot, createRandom(index));
            yield `${end} ${strokes} ${isHoled} ${notice};`;
          }
    }
    const lines = BIG_NINE.holes.map((hole, index) => `${digest(shots(hole, index))} ${index + 1}`);
    await expectPinned(lines, `shots-every-${step}`);
  },
);
