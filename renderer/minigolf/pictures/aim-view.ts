import type { Point } from '../../../holes/shape.ts';
import { rememberLast } from '../../core/remember.ts';
import { holeNumber, playerAt, type Round, type Turn } from '../../core/round.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Stamp } from '../../tandy/sprite-layer.ts';
import type { Device } from '../../ui/intent.ts';
import { drawButton, PAUSE_BUTTON } from '../../ui/pictures/button.ts';
import { statusOf } from '../../ui/pictures/status.ts';
import { lieOf } from '../referee.ts';
import type { Stroke } from '../stroke.ts';
import { helpStamps, pathStamps } from './aim-guide.ts';
import { arrowStamps } from './ball-sprites.ts';
import { ballStampsFor, waitingOnGreen } from './balls-on-green.ts';
import { CADDIE_BUTTON, type Digits } from './controls.ts';
import { createHoleView, type Painter } from './hole-view.ts';
import { drawLesson } from './lesson.ts';
import { mascotStamps, type Scene } from './mascot.ts';
import { statusPainter } from './status.ts';

/** What the rows show besides the score. */
export type Rows = Digits & {
  /** In place of the hole's name. */
  readonly notice?: string | undefined;
  /** The device that the lesson is for, if one is due. */
  readonly lesson?: Device | undefined;
  readonly hasButtons?: boolean;
};

export type Aiming = {
  readonly angle: number;
  readonly clock: number;
  readonly advice?: Stroke | undefined;
  readonly rows: Rows;
};

/** While the digits wait for a player, their animal is big enough to see across a room. */
export const CALLING_SCALE = 2;

export function sceneOf(round: Round, turn: Turn, angle: number): Scene {
  const { terrain, from } = lieOf(round, turn);
  const others = waitingOnGreen(turn).map(({ ball }) => ball as Point);
  return { ball: from, angle, cup: terrain.hole.cup, others };
}

export function createAimView(
  round: Round,
  turn: Turn,
): (screen: Framebuffer, isFresh: boolean, aiming: Aiming) => void {
  const lie = lieOf(round, turn);
  const { badge, help, rival } = playerAt(round, turn.seat);
  const view = createHoleView(lie.terrain, holeNumber(round, turn.hole));
  const status = statusOf(round, turn, round.house.limit);
  const balls = ballStampsFor(round, turn);
  const isInCompany = round.mode !== undefined && status.everybody.length > 1;

  const stampsFor = rememberLast(
    (angle: number, advice: Stroke | undefined, isCalling: boolean): Stamp[] => [
      ...(isCalling || isInCompany
        ? mascotStamps(badge, sceneOf(round, turn, angle), isCalling ? CALLING_SCALE : 1)
        : []),
      ...(advice?.angle === angle ? pathStamps(lie, advice) : helpStamps(lie, angle, help)),
      ...arrowStamps(lie.from, angle),
      ...balls,
    ],
  );

  const painterFor =
    (rows: Rows): Painter =>
    (screen) => {
      statusPainter({ ...status, title: rows.notice ?? status.title }, rows)(screen);
      if (rows.lesson) drawLesson(screen, lie.terrain.hole);
      if (!rows.hasButtons) return;
      drawButton(screen, PAUSE_BUTTON);
      if (!rival) drawButton(screen, CADDIE_BUTTON);
    };
  let shown: { readonly key: string; readonly painter: Painter } | undefined;

  return (screen, isFresh, { angle, clock, advice, rows }) => {
    const key = JSON.stringify(rows);
    if (shown?.key !== key) shown = { key, painter: painterFor(rows) };
    const stamps = stampsFor(angle, advice, rows.isOff === true);
    view(screen, isFresh, { clock, stamps, status: shown.painter });
  };
}
