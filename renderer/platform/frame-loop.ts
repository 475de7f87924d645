import { FIRST_FRAME, ticksDue } from './ticks-due.ts';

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
