import { dirname } from 'node:path';
import type { Delivery } from '../../renderer/core/bridge.ts';
import type { Disk } from '../store/disk.ts';
import { attempt, isMissing } from '../store/disk-trouble.ts';
import type { Store } from '../store/open-store.ts';
import type { Desktop } from './desktop.ts';

export type Surroundings = {
  readonly store: Store;
  readonly desktop: Desktop;
  readonly disk: Disk;
};

type Parcel = { readonly name: string; readonly extension: string; readonly bytes: Uint8Array };

const mayExist = (disk: Disk, path: string): Promise<boolean> =>
  disk.sizeOf(path).then(
    () => true,
    (error: unknown) => !isMissing(error),
  );

async function askWhere(
  { store, desktop, disk }: Surroundings,
  { name, extension }: Parcel,
): Promise<string | null> {
  const { exportFolder } = await store.loadDesktopState();
  // Last time's folder may have been on a memory stick.
  const folder = exportFolder && (await mayExist(disk, exportFolder)) ? exportFolder : undefined;
  const chosen = await desktop.choosePlace({ name, folder, extension });
  if (!chosen) return null;
  if (chosen.toLowerCase().endsWith(`.${extension}`)) return chosen;
  // Linux dialogs add no extension, so the dialog has asked about overwriting the wrong file.
  const path = `${chosen}.${extension}`;
  return !(await mayExist(disk, path)) || (await desktop.confirmOverwrite(path)) ? path : null;
}

/** Writes a file where the player chooses, whole or not at all. */
export const deliver = (surroundings: Surroundings, parcel: Parcel): Promise<Delivery> =>
  attempt({ cause: 'cannotSaveFile' }, async () => {
    const path = await askWhere(surroundings, parcel);
    if (path === null) return null;
    await surroundings.disk.write(path, parcel.bytes);
    // The file is delivered even if its folder cannot be remembered.
    await surroundings.store.saveDesktopState({ exportFolder: dirname(path) });
    return { to: 'disk', path };
  });
