import type { Help } from '../../core/player.ts';

export const BAR_FOOT = 192;
const STEP_PIXELS = 8;
export const TOP_STEP = 23;
export const LEAST_POWER = 2;
export const FULL_POWER = 19;

/** The more help a player has, the slower the bar runs. */
export const TICKS_A_STEP: Readonly<Record<Help, number>> = { none: 4, some: 7, lots: 12 };

/** The screen row of the bar's top. */
export const barTop = (step: number): number => BAR_FOOT - STEP_PIXELS * step;

/** The power is read off the bar's height in pixels, so some steps give the same one. */
export const readingAt = (top: number): number => Math.floor((BAR_FOOT - top) / 9);

export const powerAt = (step: number): number => Math.max(readingAt(barTop(step)) - 1, LEAST_POWER);

/** The lowest step that gives a power. */
export const stepFor = (power: number): number => Math.ceil(((power + 1) * 9) / STEP_PIXELS);

/** The bar rises from its foot, falls back, and rises again. */
export const stepAfter = (ticks: number, help: Help): number =>
  TOP_STEP - Math.abs(TOP_STEP - (Math.floor(ticks / TICKS_A_STEP[help]) % (2 * TOP_STEP)));
