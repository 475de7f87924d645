import { type Album, albumWith, EMPTY_ALBUM, joinAlbums, type Won } from '../../core/album.ts';
import { checkedReplay, type Replay } from '../../core/replay.ts';
import { holeNumber, type Round } from '../../core/round.ts';
import { albumIdAt, isShippedSource, starsIn } from '../../core/stars.ts';
import type { Sports } from '../../ui/sport.ts';
import { honoursIn } from './honours-in.ts';

/** More than any shipped course has. A file could number its holes in millions. */
const MOST_HOLES = 18;

/** By the holes' numbers on the course. */
function starsByHole(round: Round, replayed: Replay | undefined, seat: number): number[] {
  const stars: number[] = [];
  for (const hole of round.course.holes.keys()) {
    const [index, won] = [holeNumber(round, hole) - 1, starsIn(round, replayed, seat, hole)];
    if (won > 0 && index < MOST_HOLES) stars[index] = Math.max(stars[index] ?? 0, won);
  }
  return Array.from(stars, (won) => won ?? 0);
}

function starsOf(round: Round, replayed: Replay | undefined): Album[] {
  const { source } = round;
  if (!source || !isShippedSource(source)) return [];
  return round.players.flatMap((_, seat) => {
    const [id, stars] = [albumIdAt(round, seat), starsByHole(round, replayed, seat)];
    return id && stars.length > 0 ? albumWith(id, { stars: { [source]: stars } }) : [];
  });
}

const wonIn = ({ id = 'unknown', startedAt = '' }: Round): Won & { readonly round: string } => ({
  time: Math.max(0, Date.parse(startedAt) || 0),
  round: id,
});

/** All that a round has earned so far. One that cannot be played again earns the stars of its scores. */
export function gainsOf(round: Round, sports: Sports): Album {
  const { referee } = sports[round.game];
  const checked = checkedReplay(round, referee);
  const replayed = checked.ok ? checked.value : undefined;
  const won = wonIn(round);
  const honours = replayed ? honoursIn(replayed, referee, won) : [];
  return [
    ...starsOf(round, replayed),
    ...honours.map(([key, honour]) => ({ ...EMPTY_ALBUM, honours: { [key]: honour } })),
  ].reduce(joinAlbums, { ...EMPTY_ALBUM, rounds: round.turn ? [] : [won.round] });
}

/** The players' pages as they stand, with all that these rounds add to them. */
export const withRounds = (
  pages: Album['pages'],
  rounds: readonly Round[],
  sports: Sports,
): Album =>
  rounds.reduce((album, round) => joinAlbums(album, gainsOf(round, sports)), {
    ...EMPTY_ALBUM,
    pages,
  });

/** The round in play after a hole, any other round, or the next of the unread ones. */
export type Errand = 'hole' | 'round' | 'unread';

type Reading = {
  readonly errand: Errand;
  readonly rounds: readonly Round[];
  readonly pages: Album['pages'];
};
type Gained = { readonly errand: Errand; readonly gains: Album };

declare module '../../ui/effect.ts' {
  interface Jobs {
    readRounds: typeof readRounds;
  }
}

export const readRounds = ({ errand, rounds, pages }: Reading, sports: Sports): Gained => ({
  errand,
  gains: withRounds(pages, rounds, sports),
});
