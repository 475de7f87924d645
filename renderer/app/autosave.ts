import { explain } from '../core/explain.ts';
import type { Result } from '../core/result.ts';
import type { Ports } from '../ui/ports.ts';
import { isWorthKeeping, type OwnCourse, type Store } from '../ui/state.ts';

const RETRY_MILLISECONDS = 3000;

type Save = () => Promise<Result>;

/** Sends every change of the store to the main process, and keeps trying those that fail. */
export function startAutosave(store: Store, { bridge, after }: Ports): void {
  const newest = new Map<string, Save>();
  const problems = new Map<string, string>();

  async function attempt(file: string, save: Save): Promise<void> {
    const result = await save();
    if (newest.get(file) !== save) return;
    if (result.ok) {
      newest.delete(file);
      problems.delete(file);
    } else {
      problems.set(file, `${explain(result.problem)} Play on: it will be tried again.`);
      after(RETRY_MILLISECONDS, () => newest.get(file) === save && attempt(file, save));
    }
    const [saveProblem] = problems.values();
    if (saveProblem !== store.getState().saveProblem) store.setState({ saveProblem });
  }

  function send(file: string, save: Save): void {
    newest.set(file, save);
    void attempt(file, save);
  }

  function sendCourses(courses: readonly OwnCourse[], before: readonly OwnCourse[]): void {
    for (const own of courses)
      if (!before.includes(own)) send(`course ${own.id}`, () => bridge.saveCourse(own));
    for (const { id } of before)
      if (!courses.some((own) => own.id === id))
        send(`course ${id}`, () => bridge.removeCourse(id));
  }

  store.subscribe(({ roster, settings, round, courses, draft }, before) => {
    if (roster !== before.roster) send('roster', () => bridge.saveRoster(roster));
    if (settings !== before.settings) send('settings', () => bridge.saveSettings(settings));
    if (round && round !== before.round && isWorthKeeping(round))
      send(`round ${round.id}`, () => bridge.saveRound(round));
    if (courses !== before.courses) sendCourses(courses, before.courses);
    if (draft !== before.draft) send('draft', () => bridge.saveDraft(draft));
  });
}
