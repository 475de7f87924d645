import type { Piece } from '../hole.ts';
import type { Box } from '../shape.ts';

/** Without one, the painter chooses. */
export type Tinted = { readonly colour?: number };

export type Timed = {
  /** In ticks, and a divisor of 720. */
  readonly period?: number;
  /** Ticks by which the piece runs ahead of the hole's clock. */
  readonly phase?: number;
};

export const USUAL_PERIOD = 240;
/** A ferry waits at each end for a third of this. */
export const FERRY_PERIOD = 360;

/** Degrees to the left of a bearing, or to its right if negative. */
export type Veering = { readonly veer?: number };

export const veered = (heading: number, { veer = 0 }: Veering): number =>
  (heading + veer + 360) % 360;

// An option that was left out stays out of the piece, as it would in a course file.

export const tintOf = ({ colour }: Tinted): Tinted => (colour === undefined ? {} : { colour });

export const timingOf = ({ period = USUAL_PERIOD, phase }: Timed): Timed & { period: number } =>
  phase ? { period, phase } : { period };

/** One colour, or several that repeat in turn. */
export type Painted = { readonly colour?: number | readonly number[] };

export const USUAL_THICKNESS = 8;

/** The colour of the piece that comes at `index` in a piece of furniture. */
export const tintAt = ({ colour }: Painted, index: number): Tinted =>
  tintOf({ colour: typeof colour === 'object' ? colour[index % colour.length] : colour });

export const block = (box: Box, plan: Painted, index = 0): Piece => ({
  kind: 'block',
  box,
  ...tintAt(plan, index),
});
