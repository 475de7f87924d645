import type { Hole } from '../../../holes/hole.ts';
import { explain } from '../../core/explain.ts';
import type { Result } from '../../core/result.ts';
import { courseCupRule } from '../../minigolf/terrain.ts';
import type { Game } from '../../ui/game.ts';
import { CHOOSE } from '../../ui/sounds.ts';
import { withoutPar } from '../edits/course-edits.ts';
import { draftOf, type Slot } from '../edits/draft.ts';
import { choose, type History, isSameHole, record, startHistory } from '../edits/history.ts';
import type { Findings } from '../edits/inspect.ts';
import type { Part, Work } from '../edits/parts.ts';
import { flawWords, parWords } from '../pictures/findings.ts';
import { createInspector, isComplete } from './inspector.ts';
import { courseById } from './own-courses.ts';

/** Longer than the gap between the repeats of a held key. */
const QUIET_MILLISECONDS = 250;

/** One hole being worked on. The editor and its panels all change it through this. */
export type Bench = {
  readonly slot: Slot;
  work(): Work;
  history(): History;
  /** Always of the hole as it is now, and so empty just after an edit. */
  findings(): Findings;
  isUnsaved(): boolean;
  choose(part: Part): void;
  edit(work: Work, gesture?: string): void;
  /** Makes the edit and answers true, or says why it cannot be made. */
  attempt(edit: Result<Work>): boolean;
  /** Undo or redo. False if there was nowhere to go. */
  travel(step: (history: History) => History): boolean;
  /** Stops the checking, and lets go of the draft. */
  close(): void;
};

export function openBench(game: Game, slot: Slot, hole: Hole): Bench {
  const course = courseById(game, slot.courseId);
  const saved = course?.holes[slot.index];
  const inspector = createInspector(game.ports);
  let history = startHistory(withoutPar(hole));
  let findings: Findings = {};
  let lastVerdict = '';
  let cancelWait: (() => void) | undefined;

  const isUnsaved = (): boolean => !saved || !isSameHole(withoutPar(saved), history.now.hole);

  function hear(found: Findings): void {
    findings = found;
    if (!isComplete(found)) return;
    const verdict = flawWords(found) ?? `${parWords(found)}, and no dead spots.`;
    if (verdict !== lastVerdict) game.ports.announce(verdict);
    lastVerdict = verdict;
  }

  function stopChecking(): void {
    cancelWait?.();
    inspector.stop();
  }

  function noteChange(): void {
    const { hole: changed } = history.now;
    game.store.setState({ draft: isUnsaved() ? draftOf(slot, changed) : null });
    findings = {};
    stopChecking();
    cancelWait = game.ports.after(QUIET_MILLISECONDS, () =>
      inspector.inspect(changed, courseCupRule(course ?? {}), hear),
    );
  }

  function goTo(next: History): boolean {
    const before = history;
    history = next;
    if (next.now.hole !== before.now.hole) noteChange();
    return next !== before;
  }

  noteChange();
  return {
    slot,
    work: () => history.now,
    history: () => history,
    findings: () => findings,
    isUnsaved,
    choose: (part) => goTo(choose(history, part)),
    edit: (work, gesture) => goTo(record(history, work, gesture)),
    attempt(edit) {
      if (!edit.ok) game.refuse(explain(edit.problem));
      else if (goTo(record(history, edit.value))) game.play(CHOOSE);
      return edit.ok;
    },
    travel: (step) => goTo(step(history)),
    close() {
      stopChecking();
      game.store.setState({ draft: null });
    },
  };
}
