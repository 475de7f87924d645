import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { COURSE_FILE } from '../../holes/course.ts';
import { type DocumentKind, readDocument } from '../../renderer/core/read-document.ts';
import {
  type CourseOrName,
  isCourseName,
  LAST_SEED,
  type Listing,
} from '../../renderer/minigolf/catalogue.ts';
import { tryTo } from '../store/disk-trouble.ts';
import { orRefuse, wholeNumber } from './bad-input.ts';

/** Reads one byte past the limit at most, so that a huge file is refused at once. */
export const readUpTo = async (
  path: string,
  limit: number,
  deed = `read ${path}`,
): Promise<Uint8Array> =>
  orRefuse(await tryTo(deed, () => buffer(createReadStream(path, { end: limit }))));

export const readFileOf = async <Value>(
  kind: DocumentKind<Value>,
  path: string,
  deed?: string,
): Promise<Value> => orRefuse(readDocument(kind, await readUpTo(path, kind.maxBytes, deed)), path);

export async function readCourse(operand: string): Promise<CourseOrName> {
  if (isCourseName(operand)) return operand;
  if (operand.startsWith('seed:'))
    return `seed:${wholeNumber('the N of seed:N', operand.slice('seed:'.length), 0, LAST_SEED)}`;
  return readFileOf(
    COURSE_FILE,
    operand,
    `read the course ${operand} (give classic, adventure, seed:N or a course file)`,
  );
}

export const holeIndex = ({ holeCount }: Listing, operand: string): number =>
  wholeNumber('HOLE', operand, 1, holeCount) - 1;
