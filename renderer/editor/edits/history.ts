import type { Hole } from '../../../holes/hole.ts';
import type { Part, Work } from './parts.ts';

const MOST_STEPS = 1000;

export type History = {
  readonly past: readonly Work[];
  readonly now: Work;
  readonly future: readonly Work[];
  /** Edits in a row that name the same gesture, such as a drag, are undone as one. */
  readonly gesture?: string;
};

export const isSameHole = (a: Hole, b: Hole): boolean => JSON.stringify(a) === JSON.stringify(b);

export const startHistory = (hole: Hole): History => ({
  past: [],
  now: { hole, part: { type: 'tee' } },
  future: [],
});

/** Choosing a part is not a step to undo, but it ends the gesture. */
export const choose = ({ past, now, future }: History, part: Part): History => ({
  past,
  now: { ...now, part },
  future,
});

export function record(history: History, work: Work, gesture?: string): History {
  if (isSameHole(work.hole, history.now.hole)) return history;
  const carriesOn = gesture !== undefined && gesture === history.gesture;
  const past = carriesOn ? history.past : [...history.past, history.now].slice(-MOST_STEPS);
  return { past, now: work, future: [], gesture };
}

export function undo(history: History): History {
  const { past, now, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), now: last, future: [now, ...future] } : history;
}

export function redo(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.now], now: next, future } : history;
}
