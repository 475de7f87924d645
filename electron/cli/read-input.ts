import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { COURSE_FILE } from '../../holes/course.ts';
import type { FailedTask } from '../../renderer/core/problems/storage.ts';
import { type DocumentKind, readDocument } from '../../renderer/core/read-document.ts';
import {
  type CourseOrName,
  isCourseName,
  LAST_SEED,
  type Listing,
} from '../../renderer/minigolf/catalogue.ts';
import { attempt } from '../store/disk-trouble.ts';
import { orRefuse, wholeNumber } from './bad-input.ts';

/** Reads one byte past the limit at most, so that a huge file is refused at once. */
export const readUpTo = async (
  path: string,
  limit: number,
  failure: FailedTask = { cause: 'cannotRead', path },
): Promise<Uint8Array> =>
  orRefuse(await attempt(failure, () => buffer(createReadStream(path, { end: limit }))));

export const readFileOf = async <Value>(
  kind: DocumentKind<Value>,
  path: string,
  failure?: FailedTask,
): Promise<Value> =>
  orRefuse(readDocument(kind, await readUpTo(path, kind.maxBytes, failure)), path);

export async function readCourse(operand: string): Promise<CourseOrName> {
  if (isCourseName(operand)) return operand;
  if (operand.startsWith('seed:'))
    return `seed:${wholeNumber('the N of seed:N', operand.slice('seed:'.length), 0, LAST_SEED)}`;
  return readFileOf(COURSE_FILE, operand, { cause: 'cannotReadCourse', path: operand });
}

export const holeIndex = ({ holeCount }: Listing, operand: string): number =>
  wholeNumber('HOLE', operand, 1, holeCount) - 1;
