import { TICKS_PER_SECOND } from '../ui/ports.ts';

/** After a longer stall the game carries on from where it was, and does not race to catch up. */
export const MAX_TICKS_A_FRAME = 6;

/** Whole ticks to run now, and the part of a tick to carry into the next frame. */
type Due = { readonly ticks: number; readonly carry: number };

/**
 * The first frame after a rest. The half tick keeps a 60 Hz display's jitter away from the
 * boundary, where frames would get no tick and two by turns.
 */
const FIRST_FRAME: Due = { ticks: 1, carry: 0.5 };

export function ticksDue(carry: number, elapsedMilliseconds: number): Due {
  const owed = carry + (elapsedMilliseconds * TICKS_PER_SECOND) / 1000;
  return { ticks: Math.min(Math.floor(owed), MAX_TICKS_A_FRAME), carry: owed % 1 };
}

type Animated = {
  isMoving(): boolean;
  tick(): void;
  draw(): void;
};

/** Runs frames while the game moves, and none while it is still. Returns the way to wake it. */
export function createFrameLoop(game: Animated): () => void {
  let isRequested = false;
  /** Null at rest, so that time spent still is never owed. */
  let previous: { readonly time: number; readonly carry: number } | null = null;

  function wake(): void {
    if (isRequested) return;
    isRequested = true;
    requestAnimationFrame(frame);
  }

  function frame(time: number): void {
    isRequested = false;
    const { ticks, carry } = previous
      ? ticksDue(previous.carry, time - previous.time)
      : FIRST_FRAME;
    for (let tick = 0; tick < ticks && game.isMoving(); tick++) game.tick();
    game.draw();
    previous = game.isMoving() ? { time, carry } : null;
    if (previous) wake();
  }

  return wake;
}
