import type { PieceOf } from '../../../../holes/hole.ts';
import { covers, SCREEN } from '../../../../holes/shape.ts';
import { cosine, ONE, sine, toPixels, turnBetween } from '../../angles.ts';
import { type Ball, markStep, record, setMovesLeft, spendBoost, wait } from '../../ball/ball.ts';
import { CELL_COUNT, COLUMNS, isOpen, type Place, SOLID, UNSTEADY } from '../../cells.ts';
import { boxRegion, forEachPlace, type Region } from '../../region.ts';
import type { WallMap } from '../../walls.ts';
import { fallTowards, goesAgainst, rollBack } from '../gravity.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';
import { canFlyOver } from './airspace.ts';

export type Ramp = PieceOf<'ramp'>;
type Happening = 'ramp' | 'takeOff' | 'touchDown';

const GRADE = 1;
/** The moves that a ball needs at the lip. */
const LEAST_PACE = 24;
/** Degrees to either side of `out`. */
const SPREAD = 45;
export const LONGEST_FLIGHT = 96;

const flightFor = (moves: number): number => Math.min(24 + (moves >> 2), LONGEST_FLIGHT);
/** Slower than rolling, so that the eye can follow it. */
const ticksInAir = (length: number): number => 18 + Math.floor(length / 5);

const xAfter = (ball: Ball, moves: number): number =>
  ball.originX + toPixels(ball.offsetX + moves * ball.dx);
const yAfter = (ball: Ball, moves: number): number =>
  ball.originY + toPixels(ball.offsetY + moves * ball.dy);

/** Whether its next move, roughly towards `out`, would take it off the ramp or into a wall. */
function isAtLip(ball: Ball, { box, out }: Ramp, { cells }: WallMap): boolean {
  const x = xAfter(ball, 1);
  const y = yAfter(ball, 1);
  const staysOn = covers(box, x, y) && (cells[y * COLUMNS + x] ?? SOLID) & UNSTEADY;
  return !staysOn && ball.dx * cosine(out) - ball.dy * sine(out) >= cosine(SPREAD) * ONE;
}

/**
 * How far the ball flies. One that would land on a block skims on to its far side, and if that is
 * too far, or a board comes first, it lands on the last open pixel. 0 if there is none.
 */
function lengthOfFlight(ball: Ball, map: WallMap): number {
  const wanted = flightFor(ball.movesLeft);
  let length = 0;
  for (let far = 1; far <= LONGEST_FLIGHT && length < wanted; far++) {
    const place = yAfter(ball, far) * COLUMNS + xAfter(ball, far);
    if (!canFlyOver(map, place)) break;
    if (isOpen(map.cells[place] ?? SOLID) && place !== ball.y * COLUMNS + ball.x) length = far;
  }
  return length;
}

function fly(ball: Ball<Happening>, length: number): void {
  markStep(ball, 'takeOff');
  ball.x = xAfter(ball, length);
  ball.y = yAfter(ball, length);
  ball.offsetX += length * ball.dx;
  ball.offsetY += length * ball.dy;
  wait(ball, ticksInAir(length));
  // The flight costs what rolling would, and the landing takes half of the rest.
  setMovesLeft(ball, Math.max((ball.movesLeft - length) >> 1, 1));
  record(ball, 'touchDown');
}

/** For each row, the first and last x within a flight of the ramp, as if there were no walls. */
function fanOf({ box, out }: Ramp): [first: number[], last: number[]] {
  const first = new Array<number>(SCREEN[3] + 1).fill(0);
  const last = new Array<number>(SCREEN[3] + 1).fill(SCREEN[2]);
  // The fan is convex, so it lies behind the line that touches it in each direction.
  for (let turn = 0; turn < 360; turn += 15) {
    const [x, y] = [cosine(out + turn) / ONE, -sine(out + turn) / ONE];
    const offLine = Math.max(Math.abs(turnBetween(0, turn)) - SPREAD, 0);
    const flight = Math.max((LONGEST_FLIGHT * cosine(offLine)) / ONE, 0);
    const edge = Math.max(x * box[0], x * box[2]) + Math.max(y * box[1], y * box[3]) + flight + 2;
    first.forEach((left, row) => {
      const limit = (edge - y * row) / x;
      if (x < 0) first[row] = Math.max(left, limit);
      else last[row] = Math.min(last[row] ?? 0, limit);
    });
  }
  return [first, last];
}

const seen = new Uint8Array(CELL_COUNT);

/** All the open floor in the ramp's fan that can be reached through the air. */
const landingsOf =
  (ramp: Ramp, map: WallMap): Region =>
  (visit) => {
    const [first, last] = fanOf(ramp);
    const found: Place[] = [];
    const reach = (place: Place): void => {
      if (seen[place]) return;
      seen[place] = 1;
      const [x, y] = [place % COLUMNS, Math.floor(place / COLUMNS)];
      if (x >= (first[y] ?? 0) && x <= (last[y] ?? -1) && canFlyOver(map, place)) found.push(place);
    };
    const isFloor = (place: Place): boolean => isOpen(map.cells[place] ?? SOLID);
    seen.fill(0);
    forEachPlace(boxRegion(ramp.box), (place) => isFloor(place) && reach(place));
    for (const place of found) {
      for (let row = place - COLUMNS; row <= place + COLUMNS; row += COLUMNS)
        for (let beside = row - 1; beside <= row + 1; beside++) reach(beside);
    }
    for (const place of found) {
      if (isFloor(place)) visit(place % COLUMNS, place % COLUMNS, Math.floor(place / COLUMNS));
    }
  };

const PLANKS: Surface<Ramp, Happening> = {
  nature: 'unsteady',
  enter(ball, _, from) {
    if (from !== PLANKS) markStep(ball, 'ramp');
  },
  cross(ball, ramp, movedX, movedY, map) {
    const down = ramp.out + 180;
    fallTowards(ball, down, GRADE, movedX, movedY);
    if (ball.movesLeft === 0 || !isAtLip(ball, ramp, map)) return;
    if (ball.movesLeft < LEAST_PACE) {
      rollBack(ball, cosine(down), 0 - sine(down));
      return;
    }
    const length = lengthOfFlight(ball, map);
    if (length > 0 && spendBoost(ball)) fly(ball, length);
  },
  throws: true,
  carriesTo: landingsOf,
  isUphill: ({ out }, dx, dy) => goesAgainst(out + 180, dx, dy),
};

export const RAMP_RULES: PieceRules<Ramp, Happening> = {
  patchesOf: ({ box }) => [{ region: boxRegion(box), surface: PLANKS }],
};
