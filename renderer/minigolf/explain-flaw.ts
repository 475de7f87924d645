import { capitalised } from '../core/wording.ts';
import { looksOf } from './pieces/looks.ts';
import type { Flaw } from './solver/flaw.ts';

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
    case 'deadSpot':
      return 'the ball can stop where it cannot be holed';
    case 'noSolution':
      return 'no way to hole the ball was found';
    case 'overPar':
      return `it takes ${flaw.strokes} strokes, and par is ${flaw.par}`;
  }
}

/** A sentence for the editor, which stripes the dead spots and so can call them by name. */
export const flawNotice = (flaw: Flaw): string =>
  flaw.cause === 'deadSpot'
    ? 'The ball can get stuck in a dead spot.'
    : `${capitalised(explainFlaw(flaw))}.`;
