import { LIGHT_CYAN, LIGHT_GREEN, LIGHT_RED, PINK, YELLOW } from '../../../tandy/palette.ts';

export const LIGHTS: readonly number[] = [LIGHT_RED, YELLOW, LIGHT_CYAN, PINK, LIGHT_GREEN];

/** The colours of the fair's lamps and flags, in turn. */
export const lightAt = (index: number): number => LIGHTS[index % LIGHTS.length] ?? YELLOW;
