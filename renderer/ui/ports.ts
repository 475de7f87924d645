import type { Job, JobResult } from '../app/jobs.ts';
import type { Bridge, OpenedFile } from '../core/bridge.ts';
import type { Framebuffer } from '../tandy/framebuffer.ts';
import type { Palette } from '../tandy/palette.ts';
import type { Sound } from '../tandy/sound-chip.ts';

export const TICKS_PER_SECOND = 60;

/** A keyboard event, as the DOM words it. */
export type KeyEvent = {
  readonly key: string;
  readonly code: string;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly altKey: boolean;
  readonly repeat: boolean;
};

/** The mouse, in screen pixels. `drag` is a move with the button held. */
export type Pointer = {
  readonly type: 'move' | 'down' | 'drag' | 'up' | 'wheelUp' | 'wheelDown';
  readonly x: number;
  readonly y: number;
};

/** Slow work, done off the main thread, one job at a time. */
export type Workshop = {
  run<Asked extends Job>(job: Asked): Promise<JobResult<Asked>>;
  /** Drops the work in hand, whose promises never settle, and frees the thread. */
  stop(): void;
};

/** All that the game asks of the outside. The platform gives the real thing; tests give fakes. */
export type Ports = {
  readonly bridge: Bridge;
  /** Gain runs from 0 to 1. */
  play(sound: Sound, gain: number): void;
  /** Tells a screen reader. */
  announce(text: string): void;
  /** Opens the hidden text input with this text and the caret at its end, or closes it. */
  editText(text: string | null): void;
  /** Asks for a frame: something has changed. */
  wake(): void;
  /** Returns a function that cancels the wait. */
  after(milliseconds: number, then: () => void): () => void;
  now(): Date;
  /** A fresh whole number below 2^32. */
  randomSeed(): number;
  createWorkshop(): Workshop;
  /** Takes a few milliseconds, so it is for a moment when nothing moves. */
  collectGarbage(): void;
};

export type Picture = {
  readonly screen: Framebuffer;
  readonly palette: Palette;
  readonly squarePixels: boolean;
};

/** The whole game, as the platform drives it. */
export type App = {
  /** True if the game took the key, and the browser should not act on it. */
  keyDown(event: KeyEvent): boolean;
  keyUp(event: KeyEvent): void;
  pointer(pointer: Pointer): void;
  /** The hidden input's whole text, after each change. */
  typed(text: string): void;
  dropped(file: OpenedFile): void;
  /** The window lost the focus or was hidden. */
  blur(): void;
  /** Advances the game's clock by one tick. */
  tick(): void;
  /** While false, the game needs no ticks and no frames until it calls `wake`. */
  isMoving(): boolean;
  draw(): Picture;
};
