import { capitalised } from '../core/wording.ts';
import { looksOf } from './pieces/looks.ts';
import type { Flaw } from './solver/flaw.ts';
import type { Warning } from './solver/warnings.ts';

/** A clause, with no capital and no full stop. */
export function explainFlaw(flaw: Flaw): string {
  switch (flaw.cause) {
    case 'teeOffFloor':
      return 'the tee is in a block or off the field';
    case 'teeInHazard':
      return 'the tee is in water';
    case 'cupOffFloor':
      return 'the cup is in a block or off the field';
    case 'cupInHazard':
      return 'the cup is in water';
    case 'cupUnderMachine':
      return `the cup is under the ${looksOf(flaw).name.toLowerCase()}, which keeps the ball out`;
    case 'cupCutOff':
      return 'the cup is cut off: no gap on the way is wide enough for the ball';
    case 'everyCupCutOff':
      return 'none of the cups can be reached from the tee';
    case 'deadSpot':
      return 'the ball can stop where it cannot be holed';
    case 'doubtfulSpot':
      return 'the ball may stop where it cannot be holed, but the search was too long to be sure';
    case 'noSolution':
      return 'no way to hole the ball was found';
    case 'overPar':
      return flaw.isShortest
        ? `it takes ${flaw.strokes} strokes, and par is ${flaw.par}`
        : `the best way found takes ${flaw.strokes} strokes and par is ${flaw.par}, but the search was too long to be sure`;
  }
}

/** The editor stripes the dead spots, and so can call them by name. */
const NOTICES: Partial<Record<Flaw['cause'], string>> = {
  deadSpot: 'The ball can get stuck in a dead spot.',
  doubtfulSpot: 'The ball might get stuck in a dead spot.',
};

/** A sentence for the editor. */
export const flawNotice = (flaw: Flaw): string =>
  NOTICES[flaw.cause] ?? `${capitalised(explainFlaw(flaw))}.`;

/** A sentence. */
export function explainWarning(warning: Warning): string {
  if (warning.cause === 'teeOnCup') return 'The tee is on the cup.';
  if (warning.cause === 'cupOutOfReach') return 'One of the cups cannot be reached from the tee.';
  const piece = looksOf(warning).name.toLowerCase();
  switch (warning.cause) {
    case 'teeOnPiece':
      return `The tee is on the ${piece}, where no ball could rest.`;
    case 'mouthOffFloor':
      return `A ${piece} begins in a block or off the field, so it takes no ball.`;
    case 'exitOffFloor':
      return `A ${piece} ends in a block or off the field, so it takes no ball.`;
    case 'exitInHazard':
      return `A ${piece} ends in water.`;
  }
}
