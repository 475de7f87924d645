import { onceFor } from '../../core/remember.ts';
import { holeNumber, playerAt, type Round, type Turn } from '../../core/round.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Stamp } from '../../tandy/sprite-layer.ts';
import { statusOf } from '../../ui/pictures/status.ts';
import { lieOf } from '../referee.ts';
import type { Stroke } from '../stroke.ts';
import { helpStamps, pathStamps } from './aim-guide.ts';
import { arrowStamps } from './ball-sprites.ts';
import { ballStampsFor } from './balls-on-green.ts';
import { createHoleView } from './hole-view.ts';
import { drawLesson, lessonHidesField } from './lesson.ts';
import { statusPainter } from './status.ts';

export type Aiming = {
  readonly angle: number;
  readonly clock: number;
  /** The player has moved the arrow, and so has had the lesson. */
  readonly isTouched: boolean;
  readonly advice: Stroke | undefined;
};

export function createAimView(
  round: Round,
  turn: Turn,
): (screen: Framebuffer, isFresh: boolean, aiming: Aiming) => void {
  const lie = lieOf(round, turn);
  const { hole } = lie.terrain;
  const { help, rival } = playerAt(round, turn.seat);
  const view = createHoleView(lie.terrain, holeNumber(round, turn.hole));
  const status = statusOf(round, turn, round.house.limit);
  const usualRows = statusPainter(status);
  const adviceRows = onceFor(({ power }: Stroke) =>
    statusPainter({ ...status, title: `Caddie says: press ${power}` }, power),
  );
  const isFirstTee = turn.hole === 0 && turn.strokes === 0 && !round.practice && !rival;
  const balls = ballStampsFor(round, turn);
  let stamped:
    | { readonly angle: number; readonly advice: Stroke | undefined; readonly stamps: Stamp[] }
    | undefined;

  function stampsFor({ angle, advice }: Aiming): Stamp[] {
    if (stamped?.angle !== angle || stamped.advice !== advice) {
      const guide =
        advice?.angle === angle ? pathStamps(lie, advice) : helpStamps(lie, angle, help);
      stamped = {
        angle,
        advice,
        stamps: [...arrowStamps(lie.from, angle), ...guide, ...balls],
      };
    }
    return stamped.stamps;
  }

  return (screen, isFresh, aiming) => {
    const { clock, advice, isTouched } = aiming;
    const rows = advice ? adviceRows(advice) : usualRows;
    view(screen, isFresh || isFirstTee, { clock, stamps: stampsFor(aiming), status: rows });
    if (isFirstTee && !(isTouched && lessonHidesField(hole))) drawLesson(screen, hole);
  };
}
