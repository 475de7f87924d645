import { HoleSchema } from '../../holes/hole.ts';
import type { Point } from '../../holes/shape.ts';
import { checkShape } from '../core/read-document.ts';
import { type Referee, storedHoles } from '../core/referee.ts';
import { ok } from '../core/result.ts';
import { playerAt, type Round, type Turn } from '../core/round.ts';
import { StrokeSchema } from './stroke.ts';
import { type CupRule, type Terrain, terrainOf } from './terrain.ts';
import { type Trace, traceInRound } from './trace.ts';

const HOLES = storedHoles(HoleSchema);

function cupRuleFor(round: Round, seat: number): CupRule {
  if (playerAt(round, seat).help === 'lots') return 'helped';
  return round.house.lipOut || round.course.lipOut === true ? 'lipOut' : 'plain';
}

export type Lie = { readonly terrain: Terrain; readonly from: Point };

/** The ground that a turn is played on, and where its ball lies. */
export function lieOf(round: Round, turn: Turn): Lie {
  const hole = HOLES.at(round, turn.hole);
  return { terrain: terrainOf(hole, cupRuleFor(round, turn.seat)), from: turn.ball ?? hole.tee };
}

export const MINIGOLF: Referee<Trace> = {
  rules: 1,
  checkCourse: HOLES.check,
  limit: (round) => round.house.limit,
  rule(round, turn, action) {
    const stroke = checkShape(StrokeSchema, action);
    if (!stroke.ok) return stroke;
    const { terrain, from } = lieOf(round, turn);
    const traced = traceInRound(terrain, from, stroke.value);
    return ok({
      ball: [...traced.end],
      cost: 1 + traced.penalty,
      holed: traced.outcome === 'holed',
      path: traced,
    });
  },
};
