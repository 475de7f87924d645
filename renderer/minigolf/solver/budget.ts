import type { Ball } from '../ball/ball.ts';

/** What it costs to set a ball rolling at all, in the moves that `Ball.effort` counts. */
const STRIKE_EFFORT = 12;

/** Roughly a second of rolling. */
export const SECOND = 30_000_000;

/**
 * How much work a search may do. It counts moves and not time, so that a search gives up at the same
 * point on every machine.
 */
export class Budget {
  spent = 0;

  constructor(private readonly limit: number = Number.POSITIVE_INFINITY) {}

  get isSpent(): boolean {
    return this.spent >= this.limit;
  }

  payFor(ball: Ball): void {
    this.spent += STRIKE_EFFORT + ball.effort;
  }
}
