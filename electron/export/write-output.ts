import type { Result } from '../../renderer/core/result.ts';
import { attempt } from '../store/disk-trouble.ts';
import { writeAtomically } from '../store/write-atomically.ts';

/** For a command's output: the file is written whole, or left as it was. */
export const writeOutput = (path: string, bytes: Uint8Array): Promise<Result<void>> =>
  attempt({ cause: 'cannotWrite', path }, () => writeAtomically(path, bytes));
