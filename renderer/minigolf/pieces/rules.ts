import type { Piece, PieceKind, PieceOf } from '../../../holes/hole.ts';
import { BEAR_RULES } from './bear/rules.ts';
import { BLOCK_RULES } from './block/rules.ts';
import { BOWL_RULES } from './bowl/rules.ts';
import { BUMPER_RULES } from './bumper/rules.ts';
import type { Periodic } from './clockwork.ts';
import { CUSHION_RULES } from './cushion/rules.ts';
import { DRAWBRIDGE_RULES } from './drawbridge/rules.ts';
import { FERRY_RULES } from './ferry/rules.ts';
import { ICE_RULES } from './ice/rules.ts';
import { MOUND_RULES } from './mound/rules.ts';
import { ORNAMENT_RULES } from './ornament/rules.ts';
import type { MovingPieceRules, PieceRules } from './piece-rules.ts';
import { PIPE_RULES } from './pipe/rules.ts';
import { RAIL_RULES } from './rail/rules.ts';
import { RAMP_RULES } from './ramp/rules.ts';
import { ROULETTE_RULES } from './roulette/rules.ts';
import { SAND_RULES } from './sand/rules.ts';
import { SLOPE_RULES } from './slope/rules.ts';
import { WATER_RULES } from './water/rules.ts';
import { WINDMILL_RULES } from './windmill/rules.ts';

/** A piece that has a period must say how it is timed. */
type RulesFor<Kind extends Piece> = Kind extends Periodic
  ? MovingPieceRules<Kind>
  : PieceRules<Kind>;

const RULES: { readonly [Kind in PieceKind]: RulesFor<PieceOf<Kind>> } = {
  block: BLOCK_RULES,
  bumper: BUMPER_RULES,
  cushion: CUSHION_RULES,
  rail: RAIL_RULES,
  sand: SAND_RULES,
  water: WATER_RULES,
  ice: ICE_RULES,
  slope: SLOPE_RULES,
  bowl: BOWL_RULES,
  mound: MOUND_RULES,
  pipe: PIPE_RULES,
  windmill: WINDMILL_RULES,
  drawbridge: DRAWBRIDGE_RULES,
  ferry: FERRY_RULES,
  ramp: RAMP_RULES,
  roulette: ROULETTE_RULES,
  bear: BEAR_RULES,
  ornament: ORNAMENT_RULES,
};

export const rulesOf = ({ kind }: Piece): PieceRules => RULES[kind];
