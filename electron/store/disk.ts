import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readFile } from 'atomically';
import { isMissing } from './disk-trouble.ts';
import { isLeftover, LOCK_PATIENCE_MS, writeAtomically } from './write-atomically.ts';

/** The file layer, where tests inject faults. Each call rejects as `node:fs` does. */
export type Disk = {
  read(path: string): Promise<Uint8Array>;
  /** Atomic and durable. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  sizeOf(path: string): Promise<number>;
  list(folder: string): Promise<readonly string[]>;
  makeFolder(folder: string): Promise<unknown>;
  rename(from: string, to: string): Promise<void>;
  /** Succeeds if the file is already gone. */
  remove(path: string): Promise<void>;
};

export const realDisk: Disk = {
  read: (path) => readFile(path, { timeout: LOCK_PATIENCE_MS }),
  write: writeAtomically,
  sizeOf: async (path) => (await stat(path)).size,
  list: (folder) => readdir(folder),
  makeFolder: (folder) => mkdir(folder, { recursive: true }),
  rename,
  remove: (path) => rm(path, { force: true }),
};

/** The names in a folder. Clears away any half-written temporary files that it comes across. */
export async function listFolder(disk: Disk, folder: string): Promise<readonly string[]> {
  const names = await disk.list(folder).catch((error: unknown) => {
    if (isMissing(error)) return [];
    throw error;
  });
  await Promise.allSettled(names.filter(isLeftover).map((name) => disk.remove(join(folder, name))));
  return names;
}
