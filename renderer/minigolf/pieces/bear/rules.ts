import type { PieceOf } from '../../../../holes/hole.ts';
import { centreOf, heightOf, type Point, padded, widthOf } from '../../../../holes/shape.ts';
import { onceFor } from '../../../core/remember.ts';
import { askClock, markStep, stop } from '../../ball/ball.ts';
import { boxRegion } from '../../region.ts';
import { isThroughWall } from '../../walls.ts';
import { CLOCKWORK, cycleAngle } from '../clockwork.ts';
import type { MovingPieceRules, Surface } from '../piece-rules.ts';

export type Bear = PieceOf<'bear'>;

/** How far from his middle he can snatch. */
export const BEAR_REACH = 8;

/** The two ends of his walk, along his box's longer side. */
export function endsOfWalk({ box }: Bear): readonly [Point, Point] {
  const [x, y] = centreOf(box);
  const half = Math.max(0, ((Math.max(widthOf(box), heightOf(box)) - 1) >> 1) - BEAR_REACH);
  return widthOf(box) >= heightOf(box)
    ? [
        [x - half, y],
        [x + half, y],
      ]
    : [
        [x, y - half],
        [x, y + half],
      ];
}

export function bearAt(bear: Bear, tick: number): Point {
  const [start, end] = endsOfWalk(bear);
  const out = 180 - Math.abs(180 - cycleAngle(bear, tick));
  return [
    start[0] + Math.floor(((end[0] - start[0]) * out) / 180),
    start[1] + Math.floor(((end[1] - start[1]) * out) / 180),
  ];
}

/** His x and y at each tick of his period. The solver asks very often. */
const walkOf = onceFor((bear: Bear) =>
  Int16Array.from(Array.from({ length: bear.period }, (_, tick) => bearAt(bear, tick)).flat()),
);

const WITHIN_REACH: Surface<Bear, 'snatch'> = {
  nature: 'patrol',
  cross(ball, bear, _x, _y, map) {
    const { x, y } = ball;
    const walk = walkOf(bear);
    const isThere = askClock(ball, (tick) => {
      const at = 2 * (tick % bear.period);
      const bearX = walk[at] ?? 0;
      const bearY = walk[at + 1] ?? 0;
      return (
        Math.abs(bearX - x) <= BEAR_REACH &&
        Math.abs(bearY - y) <= BEAR_REACH &&
        !isThroughWall(map, [x, y], [bearX, bearY])
      );
    });
    if (!isThere) return;
    markStep(ball, 'snatch');
    stop(ball, 'returned');
  },
};

export const BEAR_RULES: MovingPieceRules<Bear, 'snatch'> = {
  patchesOf(bear) {
    const [start, end] = endsOfWalk(bear);
    return [{ region: boxRegion(padded([...start, ...end], BEAR_REACH)), surface: WITHIN_REACH }];
  },
  timing: { ...CLOCKWORK, heldOpen: () => [] },
};
