import { fail, ok, type Result } from '../../renderer/core/result.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  EROFS: 'the disk is read-only',
  EBUSY: 'the file is in use',
  ENOENT: 'the file or folder is not there',
  ENOTDIR: 'a file is in the way of a folder',
  EEXIST: 'a file is in the way of a folder',
  EISDIR: 'a folder has that name',
  ENAMETOOLONG: 'the name is too long',
};

const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

export const isMissing = (error: unknown): boolean => codeOf(error) === 'ENOENT';

/** Plain words, without the path that Node puts in its messages. */
export function causeOf(error: unknown): string {
  const code = codeOf(error);
  if (code) return CAUSES[code] ?? `the disk reported ${code}`;
  return error instanceof Error ? error.message : String(error);
}

/** Runs work on the disk. A failure reads "Could not save: the disk is full." */
export async function tryTo<Value>(
  deed: string,
  work: () => Promise<Value>,
): Promise<Result<Value>> {
  try {
    return ok(await work());
  } catch (error) {
    return fail(`Could not ${deed}: ${causeOf(error)}.`);
  }
}
