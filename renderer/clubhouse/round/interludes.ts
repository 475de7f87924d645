import { is1989, type Round } from '../../core/round.ts';

// What a round shows between its strokes. The routes in each place take the same fields.

const USUAL = {
  /** Waits between two players, where one is needed. */
  hasBanner: true,
  result: 'result',
  totals: 'scoreboard',
  end: 'drumRoll',
} as const;

const AS_IN_1989 = {
  hasBanner: false,
  result: 'result1989',
  totals: 'totals1989',
  end: 'winner1989',
} as const;

export const interludesOf = (round: Round): typeof USUAL | typeof AS_IN_1989 =>
  is1989(round) ? AS_IN_1989 : USUAL;
