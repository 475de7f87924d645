import { type Album, AlbumSchema, EMPTY_ALBUM, joinAlbums } from '../../renderer/core/album.ts';
import type { Service } from '../../renderer/core/bridge.ts';
import type { Notice } from '../../renderer/core/problems/notices.ts';
import { ok } from '../../renderer/core/result.ts';
import { ROUND_FILE, type Round } from '../../renderer/core/round.ts';
import type { StoreContext } from './context.ts';
import { attempt } from './disk-trouble.ts';
import { isSame, type MergeableKind } from './document.ts';
import { listOrTell } from './folders.ts';
import { readRound } from './rounds.ts';
import { loadWithStrays, soleDocument } from './sole-documents.ts';

const ALBUM: MergeableKind<Album> = {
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

/** Trouble that would be met again at every start. The history's screens tell of it. */
const LASTING: readonly Notice['cause'][] = [
  'newerFileLeftAlone',
  'unreadable',
  'folderUnreadable',
];

const inBackground = (context: StoreContext): StoreContext => ({
  ...context,
  notices: {
    ...context.notices,
    add(about, notice) {
      if (!LASTING.includes(notice.cause)) context.notices.add(about, notice);
    },
  },
});

export function albumCalls(
  context: StoreContext,
): Pick<Service, 'openAlbum' | 'loadRounds' | 'saveAlbum'> {
  const { enqueue } = context;
  const background = inBackground(context);
  return {
    openAlbum: () =>
      enqueue(async () => {
        const [top, history] = await Promise.all([
          listOrTell(context, '.', ALBUM.version),
          listOrTell(background, 'history', ROUND_FILE.version),
        ]);
        const album = (await loadWithStrays(context, ALBUM, top)) ?? EMPTY_ALBUM;
        for (const id of album.rounds) history.documents.delete(id);
        // Ids sort by age. The oldest goes first, so that a sticker for a whole page has its true date.
        return ok({
          album: { ...album, rounds: [] },
          unread: [...history.documents.keys()].sort(),
        });
      }),
    async loadRounds(ids) {
      const rounds: Round[] = [];
      // Each round is a job of its own, so that a long reading holds up no save.
      for (const id of ids)
        rounds.push(...(await enqueue(() => readRound(background, id, 'history'))).rounds);
      return ok(rounds);
    },
    saveAlbum: (album) =>
      attempt({ cause: 'cannotSave' }, () =>
        enqueue(() => soleDocument(context, ALBUM).absorb(album)).then(() => null),
      ),
  };
}
