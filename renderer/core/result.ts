import type { EditingProblem } from './problems/editing.ts';
import type { NameProblem } from './problems/names.ts';
import type { Notice } from './problems/notices.ts';
import type { PlayProblem } from './problems/play.ts';
import type { ReadingProblem } from './problems/reading.ts';
import type { ShellProblem } from './problems/shell.ts';
import type { StorageProblem } from './problems/storage.ts';

/** What went wrong, as plain JSON: a `cause` and its details. `explain` puts it into words. */
export type Problem =
  | EditingProblem
  | NameProblem
  | Notice
  | PlayProblem
  | ReadingProblem
  | ShellProblem
  | StorageProblem;

export type Success<Value> = { readonly ok: true; readonly value: Value };
export type Failure<Why = Problem> = { readonly ok: false; readonly problem: Why };
export type Result<Value = null, Why = Problem> = Success<Value> | Failure<Why>;

export const ok = <Value>(value: Value): Success<Value> => ({ ok: true, value });
export const fail = <const Why extends Problem>(problem: Why): Failure<Why> => ({
  ok: false,
  problem,
});
