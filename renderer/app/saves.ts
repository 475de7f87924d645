import { all, type Change, save } from '../ui/change.ts';
import { isWorthKeeping } from '../ui/round.ts';
import type { OwnCourse, State } from '../ui/state.ts';

const saveCourses = (courses: readonly OwnCourse[], before: readonly OwnCourse[]): Change =>
  all(
    ...courses
      .filter((own) => !before.includes(own))
      .map((own) => save(`course ${own.id}`, { method: 'saveCourse', payload: own })),
    ...before
      .filter(({ id }) => !courses.some((own) => own.id === id))
      .map(({ id }) => save(`course ${id}`, { method: 'removeCourse', payload: id })),
  );

/** No screen has to remember to save: whatever a step has changed goes to the main process. */
export const saveChanges = (
  { roster, settings, round, courses, draft }: State,
  before: State,
): Change =>
  all(
    roster !== before.roster && save('roster', { method: 'saveRoster', payload: roster }),
    settings !== before.settings && save('settings', { method: 'saveSettings', payload: settings }),
    round &&
      round !== before.round &&
      isWorthKeeping(round) &&
      save(`round ${round.id}`, { method: 'saveRound', payload: round }),
    courses !== before.courses && saveCourses(courses, before.courses),
    draft !== before.draft && save('draft', { method: 'saveDraft', payload: draft }),
  );
