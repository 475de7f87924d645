import * as v from 'valibot';
import { checkShape } from './read-document.ts';
import { onceFor } from './remember.ts';
import { ok, type Result } from './result.ts';
import type { Round } from './round.ts';

export type StoredHoles<Hole> = {
  check(round: Round): Result;
  /** The same object each time, so that whatever is worked out from it can be kept. */
  at(round: Round, index: number): Hole;
};

/** A round's own copy of its course, read as one game's holes. */
export function storedHoles<Hole>(schema: v.GenericSchema<unknown, Hole>): StoredHoles<Hole> {
  const parse = onceFor((stored: object): Hole => v.parse(schema, stored));
  return {
    check(round) {
      const checked = checkShape(v.object({ course: v.object({ holes: v.array(schema) }) }), round);
      return checked.ok ? ok(null) : checked;
    },
    at: (round, index) => parse(round.course.holes[index] ?? {}),
  };
}
