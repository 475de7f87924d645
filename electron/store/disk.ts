import { statSync } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { readFile } from 'atomically';
import { LOCK_PATIENCE_MS, writeAtomically } from './write-atomically.ts';

/** The file layer, where tests inject faults. Each call fails as `node:fs` does. */
export type Disk = {
  read(path: string): Promise<Uint8Array>;
  /** Atomic and durable. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  sizeOf(path: string): Promise<number>;
  /** Changes whenever the file does. It does not wait, since ten thousand promises would be slow. */
  stampOf(path: string): string;
  list(folder: string): Promise<readonly string[]>;
  makeFolder(folder: string): Promise<unknown>;
  /** Succeeds if the file is already gone. */
  remove(path: string): Promise<void>;
};

export const realDisk: Disk = {
  read: (path) => readFile(path, { timeout: LOCK_PATIENCE_MS }),
  write: writeAtomically,
  sizeOf: async (path) => (await stat(path)).size,
  stampOf(path) {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return `${size} ${Math.round(mtimeMs)} ${Math.round(ctimeMs)}`;
  },
  list: (folder) => readdir(folder),
  makeFolder: (folder) => mkdir(folder, { recursive: true }),
  remove: (path) => rm(path, { force: true }),
};
