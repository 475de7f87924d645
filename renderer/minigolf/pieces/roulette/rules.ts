import type { Hole, PieceOf } from '../../../../holes/hole.ts';
import { centreOf, heightOf, type Point, widthOf } from '../../../../holes/shape.ts';
import { onceFor } from '../../../core/remember.ts';
import { along, bearing, wrapAngle } from '../../angles.ts';
import {
  askClock,
  type Ball,
  record,
  setDown,
  setHeading,
  setMovesLeft,
  spendBoost,
  wait,
} from '../../ball/ball.ts';
import { isLineClear, isOpen } from '../../cells.ts';
import { discRegion } from '../../region.ts';
import { movesFor } from '../../stroke.ts';
import { CLOCKWORK, cycleAngle } from '../clockwork.ts';
import type { MovingPieceRules, Surface, WallMap } from '../piece-rules.ts';

export type Wheel = PieceOf<'roulette'>;

const RIDE_TICKS = 48;
const MOVES_OUT = movesFor(3);

export const wheelRadius = ({ box }: Wheel): number =>
  (Math.min(widthOf(box), heightOf(box)) - 1) >> 1;

const exitAt = (wheel: Wheel, angle: number): Point =>
  along(centreOf(wheel.box), angle, wheelRadius(wheel) + 2);

const openAnglesOn = onceFor((_: Hole) => new Map<Wheel, readonly number[]>());

/** The angles at which no wall stands between the wheel's middle and the way out. */
function openAnglesOf(wheel: Wheel, { hole, cells }: WallMap): readonly number[] {
  const open =
    openAnglesOn(hole).get(wheel) ??
    Array.from({ length: 360 }, (_, angle) => angle).filter((angle) =>
      isLineClear(cells, centreOf(wheel.box), exitAt(wheel, angle), isOpen),
    );
  openAnglesOn(hole).set(wheel, open);
  return open;
}

/** Round the wheel the way it turns, at least half a lap, dipping in from the rim and out again. */
function recordRide(ball: Ball<'wheel'>, wheel: Wheel, exit: number): void {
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
function ride(ball: Ball<'wheel'>, wheel: Wheel, map: WallMap): void {
  const open = openAnglesOf(wheel, map);
  const [first] = open;
  // A wheel never lifts the ball over a wall.
  const canRide = isLineClear(map.cells, [ball.x, ball.y], centreOf(wheel.box), isOpen);
  if (first === undefined || !canRide || !spendBoost(ball)) return;
  const spout = askClock(ball, (tick) => cycleAngle(wheel, tick + RIDE_TICKS));
  const exit = open.find((angle) => angle >= spout) ?? first;
  if (ball.steps) recordRide(ball, wheel, exit);
  else wait(ball, RIDE_TICKS);
  setDown(ball, exitAt(wheel, exit));
  setHeading(ball, exit);
  setMovesLeft(ball, MOVES_OUT);
  record(ball);
}

const WHEEL: Surface<Wheel, 'wheel'> = {
  nature: 'unsteady',
  enter(ball, wheel, from, map) {
    if (from !== WHEEL) ride(ball, wheel, map);
  },
};

export const ROULETTE_RULES: MovingPieceRules<Wheel, 'wheel'> = {
  patchesOf: (wheel) => [
    { region: discRegion(centreOf(wheel.box), wheelRadius(wheel)), surface: WHEEL },
  ],
  timing: CLOCKWORK,
};
