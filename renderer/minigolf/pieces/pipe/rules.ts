import type { PieceOf } from '../../../../holes/hole.ts';
import {
  markStep,
  record,
  setDown,
  setHeading,
  setMovesLeft,
  spendBoost,
  wait,
} from '../../ball/ball.ts';
import { discRegion } from '../../region.ts';
import type { PieceRules, Surface } from '../piece-rules.ts';

export type Pipe = PieceOf<'pipe'>;

export const MOUTH_RADIUS = 4;
const RIDE_TICKS = 24;
const LEAST_MOVES_OUT = 24;

const MOUTH: Surface<Pipe, 'pipeIn' | 'pipeOut'> = {
  nature: 'unsteady',
  actsFrom: ({ from }) => from,
  cross(ball, { to, out }) {
    if (!spendBoost(ball)) return;
    markStep(ball, 'pipeIn');
    wait(ball, RIDE_TICKS);
    setDown(ball, to);
    if (out !== undefined) setHeading(ball, out);
    setMovesLeft(ball, Math.max(ball.movesLeft, LEAST_MOVES_OUT));
    record(ball, 'pipeOut');
  },
  leadsTo: ({ to }) => to,
};

export const PIPE_RULES: PieceRules<Pipe, 'pipeIn' | 'pipeOut'> = {
  patchesOf: ({ from }) => [{ region: discRegion(from, MOUTH_RADIUS), surface: MOUTH }],
};
