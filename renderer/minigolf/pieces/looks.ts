import type { Piece, PieceKind, PieceOf } from '../../../holes/hole.ts';
import type { Box } from '../../../holes/shape.ts';
import { BEAR_LOOKS } from './bear/looks.ts';
import { BLOCK_LOOKS } from './block/looks.ts';
import { BOWL_LOOKS } from './bowl/looks.ts';
import { BUMPER_LOOKS } from './bumper/looks.ts';
import { CUSHION_LOOKS } from './cushion/looks.ts';
import { DRAWBRIDGE_LOOKS } from './drawbridge/looks.ts';
import { FERRY_LOOKS } from './ferry/looks.ts';
import { ICE_LOOKS } from './ice/looks.ts';
import { MOUND_LOOKS } from './mound/looks.ts';
import { ORNAMENT_LOOKS } from './ornament/looks.ts';
import type { PieceLooks } from './piece-looks.ts';
import { PIPE_LOOKS } from './pipe/looks.ts';
import { RAIL_LOOKS } from './rail/looks.ts';
import { RAMP_LOOKS } from './ramp/looks.ts';
import { ROULETTE_LOOKS } from './roulette/looks.ts';
import { SAND_LOOKS } from './sand/looks.ts';
import { SLOPE_LOOKS } from './slope/looks.ts';
import { WATER_LOOKS } from './water/looks.ts';
import { WINDMILL_LOOKS } from './windmill/looks.ts';

/** In the order of the editor's palette. */
const LOOKS: { readonly [Kind in PieceKind]: PieceLooks<PieceOf<Kind>> } = {
  block: BLOCK_LOOKS,
  bumper: BUMPER_LOOKS,
  cushion: CUSHION_LOOKS,
  rail: RAIL_LOOKS,
  sand: SAND_LOOKS,
  water: WATER_LOOKS,
  ice: ICE_LOOKS,
  slope: SLOPE_LOOKS,
  bowl: BOWL_LOOKS,
  mound: MOUND_LOOKS,
  pipe: PIPE_LOOKS,
  windmill: WINDMILL_LOOKS,
  drawbridge: DRAWBRIDGE_LOOKS,
  ferry: FERRY_LOOKS,
  ramp: RAMP_LOOKS,
  roulette: ROULETTE_LOOKS,
  bear: BEAR_LOOKS,
  ornament: ORNAMENT_LOOKS,
};

export const PIECE_KINDS = Object.keys(LOOKS) as readonly PieceKind[];

export const looksOf = ({ kind }: Pick<Piece, 'kind'>): PieceLooks => LOOKS[kind];

/** The boxes that a piece takes up. One that is only points has none. */
export const boxesOf = (piece: Piece): Box[] =>
  looksOf(piece)
    .controls.handles.filter(({ leastSide }) => leastSide)
    .map((handle) => handle.boxOf(piece));
