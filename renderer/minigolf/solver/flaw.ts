import type { PieceKind } from '../../../holes/hole.ts';
import type { Point } from '../../../holes/shape.ts';

/** Why a hole is unfair, and a pixel that shows it. `explainFlaw` puts it into words. */
export type Flaw = { readonly at: Point } & (
  | {
      readonly cause:
        | 'teeOffFloor'
        | 'teeInHazard'
        | 'cupOffFloor'
        | 'cupInHazard'
        | 'cupCutOff'
        | 'everyCupCutOff'
        | 'deadSpot'
        | 'doubtfulSpot'
        | 'noSolution';
    }
  | { readonly cause: 'cupUnderMachine'; readonly kind: PieceKind }
  | {
      readonly cause: 'overPar';
      readonly strokes: number;
      readonly isShortest: boolean;
      readonly par: number;
    }
);
