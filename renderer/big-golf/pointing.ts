import { covers } from '../../holes/shape.ts';
import type { Place } from '../ui/intent.ts';
import { turnTowards, VIEW } from './pictures/camera.ts';
import { PANEL, panelMapping } from './pictures/plan-panel.ts';
import { headingTo, wrapHeading } from './rules/geometry.ts';
import type { Lie } from './rules/lie.ts';

/** Where a drag began. The view turns under the pointer, so it is read as it was then. */
export type Grip = { readonly on: 'plan' | 'view'; readonly heading: number };

export function gripAt({ x, y }: Place, heading: number): Grip | undefined {
  if (covers(PANEL, x, y)) return { on: 'plan', heading };
  return covers(VIEW, x, y) ? { on: 'view', heading } : undefined;
}

/** A pixel this near the ball on the plan points nowhere. */
const BALL_REACH = 2;

/** The heading from the ball to whatever is pointed at. */
export function headingAt(lie: Lie, { on, heading }: Grip, { x, y }: Place): number {
  if (on === 'view') return wrapHeading(heading + turnTowards([x, y]));
  const [ballX, ballY] = panelMapping(lie)(lie.from);
  const isOnBall = Math.hypot(x - ballX, y - ballY) <= BALL_REACH;
  return isOnBall ? heading : headingTo([ballX, -ballY], [x, -y]);
}
