import { join } from 'node:path';
import type { StoreContext, StoredKind } from './context.ts';
import { listFolder } from './disk.ts';
import { troubleOf } from './disk-trouble.ts';
import { type DocumentFile, documentFile } from './document-file.ts';

/** Keeps the disk busy without running out of file handles. */
const READS_AT_ONCE = 16;

const DOCUMENT_NAME = /^([a-z0-9-]+)(?:\.v\d+)?\.json(?:\.bak)?$/;

/** Documents of one kind, each in its own file, so that a bad one hides no others. */
export type DocumentFolder<Value> = {
  file(id: string): DocumentFile<Value>;
  ids(): Promise<ReadonlySet<string>>;
  /** What `keep` takes from each that can be read, in no order. A notice tells of the rest. */
  loadEach<Kept>(ids: Iterable<string>, keep: (value: Value, id: string) => Kept): Promise<Kept[]>;
};

export function documentFolder<Value>(
  context: StoreContext,
  kind: StoredKind<Value>,
  folder: string,
): DocumentFolder<Value> {
  const file = (id: string): DocumentFile<Value> => documentFile(context, kind, join(folder, id));

  return {
    file,
    async ids() {
      const ids = new Set<string>();
      try {
        for (const name of await listFolder(context.disk, join(context.home, folder))) {
          const id = DOCUMENT_NAME.exec(name)?.[1];
          if (id) ids.add(id);
        }
      } catch (error) {
        context.notices.add({ cause: 'folderUnreadable', folder, because: troubleOf(error) });
      }
      return ids;
    },
    async loadEach<Kept>(ids: Iterable<string>, keep: (value: Value, id: string) => Kept) {
      const loaded: Kept[] = [];
      const waiting = [...ids].values();
      async function work(): Promise<void> {
        for (const id of waiting) {
          try {
            const value = await file(id).load();
            if (value !== undefined) loaded.push(keep(value, id));
          } catch (error) {
            context.notices.add({
              cause: 'unreadable',
              subject: kind.subject,
              because: troubleOf(error),
            });
          }
        }
      }
      await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
      return loaded;
    },
  };
}
