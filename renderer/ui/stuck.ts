import { allowsLimit, playerAt, type Round, type Turn } from '../core/round.ts';
import type { Device } from './intent.ts';

// The originals' rules have no limit to end a bad hole, so the game points to the way out.

const STROKES_OVER_PAR = 4;

export const seemsStuck = (round: Round, { hole, seat, strokes }: Turn): boolean =>
  !allowsLimit(round) &&
  !playerAt(round, seat).rival &&
  strokes >= (round.course.holes[hole]?.par ?? 0) + STROKES_OVER_PAR;

export const HOW_TO_PICK_UP: Readonly<Record<Device, string>> = {
  keys: 'Esc to pick up',
  pointer: 'Pause to pick up',
  pad: 'Start to pick up',
};
