import { CLOCK_CYCLE } from '../../../holes/hole.ts';
import { onceFor } from '../../core/remember.ts';
import { BEAR_REACH, bearAt } from '../machinery.ts';
import type { Terrain } from '../terrain.ts';
import { askClock, type Ball } from './ball.ts';

/** For each bear, his x and y at each tick of the clock's cycle. The solver asks very often. */
const walksOf = onceFor(({ hole }: Terrain): Int16Array[] =>
  hole.pieces
    .filter((piece) => piece.kind === 'bear')
    .map((bear) =>
      Int16Array.from(Array.from({ length: CLOCK_CYCLE }, (_, tick) => bearAt(bear, tick)).flat()),
    ),
);

export function meetsBear(terrain: Terrain, ball: Ball): boolean {
  const { x, y } = ball;
  return walksOf(terrain).some((walk) =>
    askClock(ball, (tick) => {
      const at = 2 * (tick % CLOCK_CYCLE);
      return (
        Math.abs((walk[at] ?? 0) - x) <= BEAR_REACH &&
        Math.abs((walk[at + 1] ?? 0) - y) <= BEAR_REACH
      );
    }),
  );
}
