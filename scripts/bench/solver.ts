import { spawnSync } from 'node:child_process';
import { createRandom } from '../../renderer/core/random.ts';
import { BUILT_IN, lookUp, ratedHole } from '../../renderer/minigolf/catalogue.ts';
import { caddieStroke } from '../../renderer/minigolf/solver/best-stroke.ts';
import type { Golfer } from '../../renderer/minigolf/solver/golfers.ts';
import { attempt, STEADY_HAND } from '../../renderer/minigolf/solver/hand.ts';
import { playOut } from '../../renderer/minigolf/solver/simulate.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';
import { inMilliseconds, report, spread, timed } from './measure.ts';

const SEEDS = Array.from({ length: 100 }, (_, index) => `seed:${index + 1}`);

/** Runs the real command, so that starting Node and its workers counts too. */
function timeCheck(course: string): { readonly isFair: boolean; readonly time: number } {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, ['electron/launch/minigolf.js', 'check', course]);
  return { isFair: status === 0, time: performance.now() - start };
}

export async function benchSolver(): Promise<void> {
  for (const [name, course] of BUILT_IN) {
    const { isFair, time } = timeCheck(name);
    report(`check ${name}`, `${isFair ? 'fair' : 'UNFAIR'}, ${inMilliseconds(time)}`);
    const times: number[] = [];
    const timedCaddie: Golfer = (terrain, from, random) => {
      const start = performance.now();
      const best = caddieStroke(terrain, from);
      times.push(performance.now() - start);
      return attempt(STEADY_HAND, best, random);
    };
    for (const hole of course.holes) {
      for (let play = 0; play < 10; play++)
        playOut(terrainOn(course, hole), timedCaddie, createRandom(play));
    }
    report(`The caddie's search on ${name}`, spread(times));
  }
  const firsts: number[] = [];
  for (const seed of SEEDS) firsts.push(await timed(() => ratedHole(lookUp(seed), 0)));
  report('Making the first hole of seeds 1 to 100', spread(firsts));
}

export function benchSeeds(): void {
  const checks = SEEDS.map(timeCheck);
  report('Seeds 1 to 100 that are fair', `${checks.filter(({ isFair }) => isFair).length}`);
  report('check seed:N', spread(checks.map(({ time }) => time)));
}
