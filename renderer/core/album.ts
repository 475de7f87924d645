import * as v from 'valibot';
import { type AnyCourse, type Honour, HonourSchema, holeKey } from './honours.ts';
import { sortedJson } from './layout.ts';
import { IdSchema } from './player.ts';

export const MOST_STARS = 3;

const StarsSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_STARS));

const WonSchema = v.object({
  /** In milliseconds since 1970. For one that was won in a round, when that round started. */
  time: v.pipe(v.number(), v.safeInteger()),
  round: v.optional(IdSchema),
});
export type Won = v.InferOutput<typeof WonSchema>;

/** Its names are not checked against this version's, so that what a later one adds is kept. */
const PageSchema = v.object({
  /** By a shipped course's `source`, and then for each hole in order. The list may stop short. */
  stars: v.optional(v.record(v.string(), v.array(StarsSchema)), {}),
  /** When each was first won, by its name. */
  stickers: v.optional(v.record(v.string(), WonSchema), {}),
  /** The stars for each that was holed, by its id. */
  trickShots: v.optional(v.record(v.string(), StarsSchema), {}),
});
export type Page = v.InferOutput<typeof PageSchema>;

export const AlbumSchema = v.object({
  format: v.literal('minigolf-1000/album'),
  version: v.literal(1),
  /** By player's id. */
  pages: v.record(IdSchema, PageSchema),
  /** By `holeKey`. */
  honours: v.record(v.string(), HonourSchema),
  /** The ids of the finished rounds that it has taken in, sorted. */
  rounds: v.array(IdSchema),
});
export type Album = v.InferOutput<typeof AlbumSchema>;

const EMPTY_PAGE: Page = { stars: {}, stickers: {}, trickShots: {} };

export const EMPTY_ALBUM: Album = {
  format: 'minigolf-1000/album',
  version: 1,
  pages: {},
  honours: {},
  rounds: [],
};

export const pageOf = (album: Album | undefined, playerId: string | undefined): Page =>
  (playerId !== undefined &&
    album &&
    Object.hasOwn(album.pages, playerId) &&
    album.pages[playerId]) ||
  EMPTY_PAGE;

export const honourOn = (
  album: Album | undefined,
  course: AnyCourse,
  index: number,
): Honour | undefined => album?.honours[holeKey(course, index)];

/** An album with nothing but this on one player's page. */
export const albumWith = (playerId: string, part: Partial<Page>): Album => ({
  ...EMPTY_ALBUM,
  pages: { [playerId]: { ...EMPTY_PAGE, ...part } },
});

type ByName<Value> = Readonly<Record<string, Value>>;

/** The names are sorted, so that equal albums have equal JSON. */
function joinByName<Value>(
  a: ByName<Value>,
  b: ByName<Value>,
  join: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const joined = new Map(Object.entries(a));
  for (const [name, value] of Object.entries(b)) {
    const other = joined.get(name);
    joined.set(name, other === undefined || other === value ? value : join(other, value));
  }
  return Object.fromEntries([...joined].sort(([one], [another]) => (one < another ? -1 : 1)));
}

/** Where `order` finds a tie, any choice will do that every computer makes alike. */
const firstBy =
  <Value>(order: (a: Value, b: Value) => number) =>
  (a: Value, b: Value): Value =>
    (order(a, b) || (sortedJson(a) <= sortedJson(b) ? -1 : 1)) < 0 ? a : b;

const mostStars = (a: number[], b: number[]): number[] =>
  Array.from({ length: Math.max(a.length, b.length) }, (_, hole) =>
    Math.max(a[hole] ?? 0, b[hole] ?? 0),
  );

const firstWon = firstBy<Won>((a, b) => a.time - b.time);

/** A tie leaves an honour standing. */
const bestHonour = firstBy<Honour>((a, b) => a.score - b.score || a.time - b.time);

const joinPages = (a: Page, b: Page): Page => ({
  stars: joinByName(a.stars, b.stars, mostStars),
  stickers: joinByName(a.stickers, b.stickers, firstWon),
  trickShots: joinByName(a.trickShots, b.trickShots, Math.max),
});

/**
 * The best of both, in whichever order and however often they are joined. It is the only way that
 * an album changes, so nothing is ever taken away, and copies from two computers never conflict.
 */
export const joinAlbums = (a: Album, b: Album): Album => ({
  ...EMPTY_ALBUM,
  pages: joinByName(a.pages, b.pages, joinPages),
  honours: joinByName(a.honours, b.honours, bestHonour),
  rounds: b.rounds.length > 0 ? [...new Set([...a.rounds, ...b.rounds])].sort() : a.rounds,
});
