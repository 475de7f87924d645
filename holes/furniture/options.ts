/** Without one, the painter chooses. */
export type Tinted = { readonly colour?: number };

export type Timed = {
  /** In ticks, and a divisor of 720. */
  readonly period?: number;
  /** Ticks by which the piece runs ahead of the hole's clock. */
  readonly phase?: number;
};

export const USUAL_PERIOD = 240;

// An option that was left out stays out of the piece, as it would in a course file.

export const tintOf = ({ colour }: Tinted): Tinted => (colour === undefined ? {} : { colour });

export const timingOf = ({ period = USUAL_PERIOD, phase }: Timed): Timed & { period: number } =>
  phase ? { period, phase } : { period };
