import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Sound } from '../../tandy/sound-chip.ts';

/** A stroke of either game, ready to be shown at any speed: in play, in a replay or as a GIF. */
export type Film = {
  /** The ticks before this one show the aim, for those who did not see it taken. */
  readonly struckAt: number;
  readonly length: number;
  readonly ending: 'rest' | 'holed' | 'helpedIn';
  /** What happened, for a screen reader. */
  readonly report: string;
  /** Past its length a film holds its last picture. */
  draw(screen: Framebuffer, isFresh: boolean, tick: number): void;
  soundAt(tick: number): Sound | undefined;
};
