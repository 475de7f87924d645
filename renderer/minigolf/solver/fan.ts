import type { Point } from '../../../holes/shape.ts';
import { type Ball, skipAhead, strike } from '../ball/ball.ts';
import { type Crowd, rollAmong } from '../ball/knocks.ts';
import { roll } from '../ball/roll.ts';
import { ticksToTry } from '../machinery.ts';
import { movesFor, type Stroke } from '../stroke.ts';
import type { Terrain } from '../terrain.ts';
import type { Landing } from '../trace.ts';

const STROKES = 360 * 9;

const keyOf = (angle: number, power: number, moment: number): number =>
  moment * STROKES + angle * 9 + power - 1;

/**
 * Every stroke from one place, each rolled only when first asked for. A harder digit starts where
 * a softer one stopped, if that met only field and walls. A stroke is rolled again for another tick
 * only if a moving piece would have treated it differently.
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
    private readonly crowd?: Crowd,
  ) {
    this.ticks = ticksToTry(terrain.hole);
    this.balls = new Array(STROKES * this.ticks.length);
  }

  /** `moment` is an index into `ticks`. */
  at(angle: number, power: number, moment: number): Landing {
    const first = this.balls[keyOf(angle, power, 0)] ?? this.rollUpTo(angle, power);
    if (moment === 0 || first.ticksAlike.length === this.ticks.length) return first;
    return this.balls[keyOf(angle, power, moment)] ?? this.roll(angle, power, moment);
  }

  /** The first stroke, softest first, whose landing passes the test. */
  find(passes: (landing: Landing, stroke: Stroke) => boolean): Stroke | undefined {
    for (let power = 1; power <= 9; power++) {
      for (let angle = 0; angle < 360; angle++) {
        for (let moment = 0; moment < this.ticks.length; moment++) {
          const landing = this.at(angle, power, moment);
          const isNew = moment === 0 || landing !== this.at(angle, power, moment - 1);
          const stroke = { angle, power, tick: this.ticks[moment] ?? 0 };
          if (isNew && passes(landing, stroke)) return stroke;
        }
      }
    }
    return undefined;
  }

  private rollUpTo(angle: number, power: number): Ball {
    for (let digit = (this.rolled[angle] ?? 0) + 1; ; digit++) {
      const ball = this.roll(angle, digit, 0);
      this.rolled[angle] = digit;
      if (!ball.disturbed) this.shared[angle] = digit;
      if (digit === power) return ball;
    }
  }

  private roll(angle: number, power: number, moment: number): Ball {
    const ball = strike(this.from, { angle, power, tick: this.ticks[moment] ?? 0 });
    const shared = this.shared[angle] ?? 0;
    if (shared > 0) skipAhead(ball, this.balls[keyOf(angle, shared, 0)] as Ball, movesFor(shared));
    ball.ticksAlike = this.ticks;
    if (this.crowd) rollAmong(this.terrain, ball, this.from, this.crowd);
    else roll(this.terrain, ball, this.from);
    if (ball.ticksAlike.length === this.ticks.length) this.balls[keyOf(angle, power, 0)] = ball;
    else
      for (const tick of ball.ticksAlike)
        this.balls[keyOf(angle, power, this.ticks.indexOf(tick))] = ball;
    return ball;
  }
}
