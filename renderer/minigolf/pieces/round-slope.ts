import type { PieceOf } from '../../../holes/hole.ts';
import { ONE } from '../angles.ts';
import { COLUMNS } from '../cells.ts';
import { fall, USUAL_GRADE } from './gravity.ts';
import type { Surface } from './piece-rules.ts';

// What a bowl and a mound have in common: each is a cone about the middle of its box.

export type RoundSlope = PieceOf<'bowl' | 'mound'>;

export const [INWARDS, OUTWARDS] = [-1, 1] as const;
export type Fall = typeof INWARDS | typeof OUTWARDS;

/** A ball is soon across, so it is bent harder than on a flat slope, or the bend would not be seen. */
const BEND = 2;

// From the middle, which may lie between two pixels.
const across = ({ box }: RoundSlope, x: number): number => x - (box[0] + box[2]) / 2;
const below = ({ box }: RoundSlope, y: number): number => y - (box[1] + box[3]) / 2;

const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const sideOfCone = (way: Fall): Surface<RoundSlope, never> => ({
  nature: 'unsteady',
  cross(ball, cone, movedX, movedY) {
    const { grade = USUAL_GRADE } = cone;
    const x = across(cone, ball.x);
    const y = below(cone, ball.y);
    const far = lengthOf(x, y);
    const outwards = Math.round(grade * far) - Math.round(grade * lengthOf(x - movedX, y - movedY));
    // From the very top, every way is down.
    const downX = far === 0 ? ball.dx : ((way * x * ONE) / far) | 0;
    const downY = far === 0 ? ball.dy : ((way * y * ONE) / far) | 0;
    fall(ball, way * outwards, grade === 1 ? grade : BEND * grade, downX, downY);
  },
  isUphill: (cone, dx, dy, from) =>
    way * (dx * across(cone, from % COLUMNS) + dy * below(cone, Math.floor(from / COLUMNS))) < 0,
});
