import type {
  FailedTask,
  FileTrouble,
  StorageProblem,
} from '../../renderer/core/problems/storage.ts';
import { fail, ok, type Result } from '../../renderer/core/result.ts';

const TROUBLES: Readonly<Record<string, FileTrouble>> = {
  ENOSPC: { cause: 'diskFull' },
  EDQUOT: { cause: 'diskFull' },
  EACCES: { cause: 'permissionRefused' },
  EPERM: { cause: 'permissionRefused' },
  EROFS: { cause: 'diskReadOnly' },
  EBUSY: { cause: 'fileInUse' },
  ENOENT: { cause: 'fileNotThere' },
  ENOTDIR: { cause: 'fileInTheWay' },
  EEXIST: { cause: 'fileInTheWay' },
  EISDIR: { cause: 'folderInTheWay' },
  ENAMETOOLONG: { cause: 'fileNameTooLong' },
};

/** Stops work on a file as a system error would, but for a reason of our own. */
export class TroubleError extends Error {
  readonly trouble: FileTrouble;

  constructor(trouble: FileTrouble) {
    super(trouble.cause);
    this.trouble = trouble;
  }
}

/** Leaves out the path that Node puts in its messages, which the page must not learn. */
export function troubleOf(error: unknown): FileTrouble {
  if (error instanceof TroubleError) return error.trouble;
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code) return TROUBLES[code] ?? { cause: 'diskError', code };
  return { cause: 'unforeseen', message: error instanceof Error ? error.message : String(error) };
}

export const isMissing = (error: unknown): boolean => troubleOf(error).cause === 'fileNotThere';

/** Runs work on the disk. If it rejects, the problem is `failure`, with the trouble behind it. */
export async function attempt<Value>(
  failure: FailedTask,
  work: () => Promise<Value>,
): Promise<Result<Value, StorageProblem>> {
  try {
    return ok(await work());
  } catch (error) {
    return fail({ ...failure, because: troubleOf(error) });
  }
}
