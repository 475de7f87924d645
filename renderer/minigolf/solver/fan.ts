import type { Point } from '../../../holes/shape.ts';
import { onceFor } from '../../match/once-for.ts';
import { type Ball, skipAhead, strike } from '../ball/ball.ts';
import { roll } from '../ball/roll.ts';
import { ticksToTry } from '../machinery.ts';
import { movesFor, type Stroke } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import type { Landing } from '../trace.ts';

const STROKES = 360 * 9;

export const ticksOf = onceFor(({ hole }: Terrain) => ticksToTry(hole));

/**
 * Every stroke from one place, each rolled only when first asked for. The digits share a path
 * until something disturbs the ball, and the moments share one until it meets a moving piece.
 */
export class Fan {
  readonly ticks: readonly number[];
  private readonly balls: (Ball | undefined)[];
  /** For each angle: the hardest digit rolled so far, and the hardest that went undisturbed. */
  private readonly rolled = new Uint8Array(360);
  private readonly shared = new Uint8Array(360);

  constructor(
    private readonly terrain: Terrain,
    private readonly from: Point,
  ) {
    this.ticks = ticksOf(terrain);
    this.balls = new Array(STROKES * this.ticks.length);
  }

  /** `moment` is an index into `ticks`. */
  at(angle: number, power: number, moment: number): Landing {
    const key = angle * 9 + power - 1;
    const first = this.balls[key] ?? this.rollUpTo(angle, power);
    if (moment === 0 || !first.timed) return first;
    const later = moment * STROKES + key;
    this.balls[later] ??= this.roll(angle, power, moment);
    return this.balls[later];
  }

  /** Whether the moment of the strike matters to this stroke. */
  isTimed(angle: number, power: number): boolean {
    return (this.at(angle, power, 0) as Ball).timed;
  }

  /** The first stroke, softest first, whose landing passes the test. */
  find(passes: (landing: Landing, stroke: Stroke) => boolean): Stroke | undefined {
    for (let power = 1; power <= 9; power++) {
      for (let angle = 0; angle < 360; angle++) {
        const moments = this.isTimed(angle, power) ? this.ticks.length : 1;
        for (let moment = 0; moment < moments; moment++) {
          const stroke = { angle, power, tick: this.ticks[moment] ?? 0 };
          if (passes(this.at(angle, power, moment), stroke)) return stroke;
        }
      }
    }
    return undefined;
  }

  private rollUpTo(angle: number, power: number): Ball {
    for (let digit = (this.rolled[angle] ?? 0) + 1; ; digit++) {
      const ball = this.roll(angle, digit, 0);
      this.balls[angle * 9 + digit - 1] = ball;
      this.rolled[angle] = digit;
      if (!ball.disturbed) this.shared[angle] = digit;
      if (digit === power) return ball;
    }
  }

  private roll(angle: number, power: number, moment: number): Ball {
    const ball = strike(this.from, { angle, power, tick: this.ticks[moment] ?? 0 });
    const shared = this.shared[angle] ?? 0;
    if (shared > 0) skipAhead(ball, this.balls[angle * 9 + shared - 1] as Ball, movesFor(shared));
    return roll(this.terrain, ball, this.from);
  }
}
