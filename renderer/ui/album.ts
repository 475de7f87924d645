import { type Album, EMPTY_ALBUM, joinAlbums } from '../core/album.ts';
import type { Round } from '../core/round.ts';
import { all, type Change, given, save, set } from './change.ts';

declare module './state.ts' {
  interface State {
    /** It is read from the disk after the title has shown, and may have grown before that. */
    readonly album?: Album;
    /** The ids of the finished rounds that it has yet to take in. Undefined until it has been read. */
    readonly unreadRounds?: readonly string[];
    /** The round that was last deleted or thrown away, so that the album can take it in first. */
    readonly removedRound?: Round | undefined;
  }
}

/** Saves only what has grown, which the reading of the stored album has not. */
export const addToAlbum = (gains: Album): Change =>
  given(({ state: { album: before = EMPTY_ALBUM } }) => {
    const album = joinAlbums(before, gains);
    const hasGrown = JSON.stringify(album) !== JSON.stringify(before);
    return hasGrown && all(set({ album }), save('album', { method: 'saveAlbum', payload: album }));
  });
