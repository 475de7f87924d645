import { join } from 'node:path';
import type { Disk } from './disk.ts';
import { isMissing } from './disk-trouble.ts';
import { isLeftover } from './write-atomically.ts';

/** The names in a folder. Clears away any half-written temporary files that it comes across. */
export async function listFolder(disk: Disk, folder: string): Promise<readonly string[]> {
  const names = await disk.list(folder).catch((error: unknown) => {
    if (isMissing(error)) return [];
    throw error;
  });
  await Promise.allSettled(names.filter(isLeftover).map((name) => disk.remove(join(folder, name))));
  return names;
}
