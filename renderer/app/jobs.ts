import type { Hole } from '../../holes/hole.ts';
import type { Point } from '../../holes/shape.ts';
import { encodeGif } from '../clubhouse/replay/encode-gif.ts';
import type { BorrowedGlyphs } from '../core/bridge.ts';
import { findPar, findTraps } from '../editor/edits/inspect.ts';
import { type CourseOrName, lookUp, ratedHole } from '../minigolf/catalogue.ts';
import { bestStroke, caddieStroke } from '../minigolf/solver/best-stroke.ts';
import { safeLine } from '../minigolf/solver/safe-line.ts';
import { type CupRule, type Terrain, terrainOf } from '../minigolf/terrain.ts';
import { borrowGlyphsFrom } from '../tandy/font.ts';
import { filmOf, type Take } from './film-of.ts';

type Ground = { readonly hole: Hole; readonly cupRule: CupRule };
type Position = Ground & { readonly from: Point };

let latest: { readonly text: string; readonly hole: Hole } | undefined;

/** A hole arrives as a new copy each time. Knowing it again saves mapping it again. */
function terrainFor({ hole, cupRule }: Ground): Terrain {
  const text = JSON.stringify(hole);
  if (latest?.text !== text) latest = { text, hole };
  return terrainOf(latest.hole, cupRule);
}

/** All the work that is too slow for a frame. */
const JOBS = {
  bestStroke: (position: Position) => bestStroke(terrainFor(position), position.from),
  caddieStroke: (position: Position) => caddieStroke(terrainFor(position), position.from),
  safeLine: (position: Position) => safeLine(terrainFor(position), position.from),
  ratedHole: ({ course, index }: { readonly course: CourseOrName; readonly index: number }) =>
    ratedHole(lookUp(course), index),
  findPar: (ground: Ground) => findPar(terrainFor(ground)),
  findTraps: (ground: Ground) => findTraps(terrainFor(ground)),
  gif({ take, glyphs }: { readonly take: Take; readonly glyphs: BorrowedGlyphs }) {
    borrowGlyphsFrom((letter) => glyphs[letter]);
    return encodeGif([filmOf(take)]);
  },
};

type Jobs = typeof JOBS;
export type Job = {
  [Type in keyof Jobs]: { readonly type: Type } & Parameters<Jobs[Type]>[0];
}[keyof Jobs];
export type JobResult<Asked extends Job> = ReturnType<Jobs[Asked['type']]>;

export const doJob = <Asked extends Job>(job: Asked): JobResult<Asked> =>
  (JOBS[job.type] as (job: Job) => unknown)(job) as JobResult<Asked>;
