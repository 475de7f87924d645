import { type Album, AlbumSchema, EMPTY_ALBUM, joinAlbums } from '../../renderer/core/album.ts';
import type { Service } from '../../renderer/core/bridge.ts';
import { ROUND_FILE } from '../../renderer/core/round.ts';
import type { StoreContext } from './context.ts';
import { isSame, type MergeableKind } from './document.ts';
import { listOrTell } from './folders.ts';
import { loadWithStrays, soleDocument } from './sole-documents.ts';

export const ALBUM: MergeableKind<Album> = {
  format: EMPTY_ALBUM.format,
  version: EMPTY_ALBUM.version,
  subject: 'album',
  maxBytes: 16 * 2 ** 20,
  schema: AlbumSchema,
  merging: {
    join: joinAlbums,
    holds: (whole, part) => isSame(joinAlbums(whole, part), joinAlbums(whole, whole)),
    revise: (stored, { now }) => joinAlbums(stored, now),
  },
};

export async function openAlbum(context: StoreContext): ReturnType<Service['openAlbum']> {
  const [top, history] = await Promise.all([
    listOrTell(context, '.', ALBUM.version),
    listOrTell(context, 'history', ROUND_FILE.version),
  ]);
  const album = (await loadWithStrays(context, ALBUM, top)) ?? EMPTY_ALBUM;
  for (const id of album.rounds) history.documents.delete(id);
  // Ids sort by age. The oldest goes first, so that an honour or a sticker does not change hands.
  return { album: { ...album, rounds: [] }, unread: [...history.documents.keys()].sort() };
}

export async function saveAlbum(context: StoreContext, album: Album): Promise<void> {
  await soleDocument(context, ALBUM).absorb(album);
}
