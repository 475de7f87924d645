import type { WithRules } from '../../core/round.ts';

/** How a shot is lined up. */
type Aiming = {
  /** In degrees. Every heading is a multiple of it. */
  readonly leastTurn: number;
  /** Whether a shot starts at the pin with a fitting club, so that Space alone can play it. */
  readonly isDoneForPlayer: boolean;
};

const USUAL: Aiming = { leastTurn: 1, isDoneForPlayer: true };
const AS_IN_1983: Aiming = { leastTurn: 5, isDoneForPlayer: false };

export const aimingIn = ({ house }: WithRules): Aiming => (house.year ? AS_IN_1983 : USUAL);
