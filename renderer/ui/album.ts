import { type Album, EMPTY_ALBUM, joinAlbums } from '../core/album.ts';
import { type Change, given, set } from './change.ts';

declare module './state.ts' {
  interface State {
    /** It is read from the disk after the title has shown, and may have grown before that. */
    readonly album?: Album;
    /** How many earlier rounds have yet to be taken in. Undefined until the album has been read. */
    readonly roundsToRead?: number;
  }
}

export const addToAlbum = (gains: Album): Change =>
  given(({ state }) => set({ album: joinAlbums(state.album ?? EMPTY_ALBUM, gains) }));
