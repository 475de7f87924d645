import type { Hole } from '../../holes/hole.ts';
import type { Point } from '../../holes/shape.ts';
import { COLUMNS, GATE, isLineClear, isOpen, type Place } from './cells.ts';
import type { Region } from './region.ts';

/**
 * How the ball behaves. `smooth` is for a course with smooth curves. `rules1` is the ball of rounds
 * that were stored under rules 1, on which cups, pipes and bears act through walls.
 */
export type Physics = 'rules1' | 'axial' | 'smooth';

/** For a piece that must keep the ball out of walls. It is only lent: key a cache on the hole. */
export type WallMap = {
  readonly hole: Hole;
  readonly physics: Physics;
  readonly cells: Uint8Array;
  /** The field less its walls, pixel by pixel, with no room left for the ball's size. */
  readonly floor: Uint8Array;
  readonly patches: readonly {
    readonly region: Region;
    readonly surface: { readonly nature: string; readonly isLow?: boolean };
  }[];
  /** Whether the player has lots of help. */
  readonly isHelped: boolean;
  /** For each GATE cell, the steps onto it that one-way gates forbid, each as its `bitOf`. */
  readonly barred: Uint16Array;
};

export const NO_FLOOR = 0;
export const FLOOR = 1;
/** A one-way gate stands here. It is a wall to all but a rolling ball. */
export const GATED_FLOOR = 2;

export const bitOf = (dx: number, dy: number): number => 1 << (4 + dx + 3 * dy);

/** Whether a one-way gate forbids a step from a place. */
export function isBarred({ cells, barred }: WallMap, from: Place, dx: number, dy: number): boolean {
  const to = from + dx + dy * COLUMNS;
  return ((cells[to] ?? 0) & GATE) !== 0 && ((barred[to] ?? 0) & bitOf(dx, dy)) !== 0;
}

/** Whether the ball could be carried straight between two pixels, past no wall or one-way gate. */
export const isWayClear = ({ cells, floor }: WallMap, from: Point, to: Point): boolean =>
  isLineClear(cells, from, to, isOpen) && isLineClear(floor, from, to, (pixel) => pixel === FLOOR);

/** Whether a wall stands between two pixels, with floor beyond it. Nothing acts through one. */
export function isThroughWall({ floor, physics }: WallMap, from: Point, to: Point): boolean {
  let hasMetWall = false;
  const isOnThisSide = (pixel: number): boolean => {
    hasMetWall ||= pixel !== FLOOR;
    return !hasMetWall || pixel !== FLOOR;
  };
  return physics !== 'rules1' && !isLineClear(floor, from, to, isOnThisSide);
}
