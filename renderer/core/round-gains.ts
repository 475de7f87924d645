import { type Album, pageOf } from './album.ts';
import type { Round } from './round.ts';
import { albumIdAt } from './stars.ts';

/** The names of the stickers that this player first won in this round. */
export const stickersWonIn = (album: Album | undefined, round: Round, seat: number): string[] =>
  Object.entries(pageOf(album, albumIdAt(round, seat)).stickers).flatMap(([name, won]) =>
    won.round !== undefined && won.round === round.id ? name : [],
  );

/** Whether the round ends with a page of new stickers. */
export const hasNewStickers = (album: Album | undefined, round: Round): boolean =>
  round.players.some((_, seat) => stickersWonIn(album, round, seat).length > 0);
