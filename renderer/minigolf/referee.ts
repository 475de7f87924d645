import * as v from 'valibot';
import { checkShape } from '../../electron/contract/read-document.ts';
import { fail, ok } from '../../electron/contract/result.ts';
import type { Round, Turn } from '../../electron/contract/round.ts';
import { type Hole, HoleSchema } from '../../holes/hole.ts';
import type { Point } from '../../holes/shape.ts';
import type { Referee } from '../match/referee.ts';
import { StrokeSchema } from './stroke.ts';
import { type CupRule, onceFor, type Terrain, terrainOf } from './terrain.ts';
import { land } from './trace.ts';

const HolesSchema = v.object({ course: v.object({ holes: v.array(HoleSchema) }) });

const parseHole = onceFor((stored: object): Hole => v.parse(HoleSchema, stored));

function cupRuleFor(round: Round, seat: number): CupRule {
  if (round.players[seat]?.help === 'lots') return 'helped';
  return round.house.lipOut || round.course.lipOut === true ? 'lipOut' : 'plain';
}

export type Lie = { readonly terrain: Terrain; readonly from: Point };

/** The ground that a turn is played on, and where its ball lies. */
export function lieOf(round: Round, turn: Turn): Lie {
  const hole = parseHole(round.course.holes[turn.hole] ?? {});
  return { terrain: terrainOf(hole, cupRuleFor(round, turn.seat)), from: turn.ball ?? hole.tee };
}

export const MINIGOLF: Referee = {
  rules: 1,
  checkCourse(round) {
    const checked = checkShape(HolesSchema, round);
    return checked.ok ? ok(null) : checked;
  },
  limit: (round) => round.house.limit,
  rule(round, turn, action) {
    const stroke = checkShape(StrokeSchema, action);
    if (!stroke.ok) return stroke;
    if (!round.course.holes[turn.hole]) return fail('its hole is not in the course');
    const { terrain, from } = lieOf(round, turn);
    const { x, y, outcome, penalty } = land(terrain, from, stroke.value);
    return ok({ ball: [x, y], strokes: 1 + penalty, holed: outcome === 'holed' });
  },
};
