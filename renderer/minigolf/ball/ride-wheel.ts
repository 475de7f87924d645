import type { PieceOf } from '../../../holes/hole.ts';
import { centreOf, type Point } from '../../../holes/shape.ts';
import { onceFor } from '../../core/remember.ts';
import { along, bearing, wrapAngle } from '../angles.ts';
import { isLineClear, isOpen } from '../cells.ts';
import { cycleAngle, wheelRadius } from '../machinery.ts';
import { movesFor } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import {
  askClock,
  type Ball,
  record,
  setDown,
  setHeading,
  setMovesLeft,
  takeTrick,
  wait,
} from './ball.ts';

type Wheel = PieceOf<'roulette'>;

const RIDE_TICKS = 48;
const MOVES_OUT = movesFor(3);

const exitAt = (wheel: Wheel, angle: number): Point =>
  along(centreOf(wheel.box), angle, wheelRadius(wheel) + 2);

const openAnglesOf = onceFor(({ cells }: Terrain) =>
  onceFor((wheel: Wheel) =>
    Array.from({ length: 360 }, (_, angle) => angle).filter((angle) =>
      isLineClear(cells, centreOf(wheel.box), exitAt(wheel, angle), isOpen),
    ),
  ),
);

/** Round the wheel the way it turns, at least half a lap, dipping in from the rim and out again. */
function recordRide(ball: Ball, wheel: Wheel, exit: number): void {
  const centre = centreOf(wheel.box);
  const entry = bearing(centre, [ball.x, ball.y]);
  const sweep = 180 + wrapAngle(exit - entry - 180);
  const radius = wheelRadius(wheel);
  for (let tick = 1; tick <= RIDE_TICKS; tick++) {
    const dip = Math.min(tick, RIDE_TICKS - tick, radius >> 2);
    wait(ball, 1);
    setDown(ball, along(centre, entry + Math.floor((sweep * tick) / RIDE_TICKS), radius - dip));
    record(ball, tick % 6 === 1 ? 'wheel' : undefined);
  }
}

/** Lets the ball out where the wheel's spout points after the ride, or the next way that is open. */
export function rideWheel(terrain: Terrain, ball: Ball, wheel: Wheel): void {
  const open = openAnglesOf(terrain)(wheel);
  const [first] = open;
  // A wheel never lifts the ball over a wall.
  const canRide = isLineClear(terrain.cells, [ball.x, ball.y], centreOf(wheel.box), isOpen);
  if (first === undefined || !canRide || !takeTrick(ball)) return;
  const spout = askClock(ball, (tick) => cycleAngle(wheel, tick + RIDE_TICKS));
  const exit = open.find((angle) => angle >= spout) ?? first;
  if (ball.steps) recordRide(ball, wheel, exit);
  else wait(ball, RIDE_TICKS);
  setDown(ball, exitAt(wheel, exit));
  setHeading(ball, exit);
  setMovesLeft(ball, MOVES_OUT);
  record(ball);
}
