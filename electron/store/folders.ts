import { basename, join } from 'node:path';
import type { StoreContext } from './context.ts';
import { type GoodCopy, keepAside, readCopy, type StoredKind } from './copies.ts';
import { isMissing, troubleOf } from './disk-trouble.ts';
import { isLeftover } from './write-atomically.ts';

export type Listing = {
  /** Each document's id, and the name of the file that is read first for it. */
  readonly documents: Map<string, string>;
  /** Paths of files that the game did not name so: a sync tool's copies, or a person's. */
  readonly strays: readonly string[];
};

/** Also clears away any half-written temporary files that a killed game left there. */
export async function listFolder(
  { home, disk }: StoreContext,
  folder: string,
  version: number,
): Promise<Listing> {
  const names = await disk.list(join(home, folder)).catch((error: unknown) => {
    if (isMissing(error)) return [];
    throw error;
  });
  const ownName = new RegExp(`^([a-z0-9][a-z0-9-]{0,63})(\\.v${version})?\\.json(\\.bak)?$`);
  const documents = new Map<string, string>();
  const strays: string[] = [];
  for (const name of names) {
    const [, id, beside, spare] = ownName.exec(name) ?? [];
    if (id) {
      if (beside || !documents.has(id)) documents.set(id, spare ? name.slice(0, -4) : name);
    } else if (isLeftover(name)) await disk.remove(join(home, folder, name)).catch(() => undefined);
    else if (/^[^.].*\.json/i.test(name)) strays.push(join(folder, name));
  }
  return { documents, strays };
}

/** For start-up, which goes on without a folder that cannot be read. */
export const listOrTell = (
  context: StoreContext,
  folder: string,
  version: number,
): Promise<Listing> =>
  listFolder(context, folder, version).catch((error: unknown) => {
    context.notices.add(folder, { cause: 'folderUnreadable', folder, because: troubleOf(error) });
    return { documents: new Map(), strays: [] };
  });

/**
 * Gives `use` what a stray file holds, and then sets the file aside, so that it is taken in only
 * once. `use` gives false if it had no place for it.
 */
export async function takeIn<Value>(
  context: StoreContext,
  kind: StoredKind<Value>,
  path: string,
  use: (copy: GoodCopy<Value>) => Promise<unknown>,
): Promise<void> {
  const { home, disk, notices } = context;
  const name = basename(path);
  try {
    const copy = await readCopy(context, kind, path);
    if (copy.state === 'missing') return;
    if (copy.state !== 'good') throw copy.error;
    const hadNoPlace = (await use(copy)) === false;
    const keptAs = await keepAside(context, 'set-aside', copy);
    notices.add(
      path,
      hadNoPlace
        ? { cause: 'copySetAside', subject: kind.subject, keptAs }
        : { cause: 'strayTakenIn', name, keptAs },
    );
    await disk.remove(join(home, path)).catch(() => undefined);
  } catch (error) {
    notices.add(path, { cause: 'strayLeftAlone', name, because: troubleOf(error) });
  }
}
