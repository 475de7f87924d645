import type { Course } from '../../../holes/course.ts';
import { visibleName } from '../../core/course-names.ts';
import { BUILT_IN } from '../../minigolf/catalogue.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import { all, type Change, call, given, set, withId } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { menuScreen, popUpScreen } from '../../ui/menus/menu-screen.ts';
import { back, closePage, open } from '../../ui/navigation.ts';
import { shownCourses } from '../../ui/own-courses.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Draft } from '../edits/draft.ts';
import { STARTERS } from '../edits/starters.ts';
import { freshCourseName, keepCourse, keepHole, showCourse, startHole } from '../own-courses.ts';
import { EDITOR_ICONS } from '../pictures/icons.ts';
import { openEditor } from '../session.ts';
import { courseItem, type Pictured, picturedPage } from './pages.ts';

/** Work that cannot begin while a hole is unsaved, since there is room for only one. */
type Task = { readonly type: 'open'; readonly id: string } | { readonly type: 'new' | 'copy' };

declare module '../../ui/state.ts' {
  interface Routes {
    courses: object;
    copyCourse: object;
    unsavedHole: { task: Task };
    discardDraft: { task: Task };
  }
}

function begin(task: Task): Change {
  if (task.type === 'open') return open({ name: 'course', id: task.id });
  if (task.type === 'copy') return open({ name: 'copyCourse' });
  return withId((courseId) => startHole({ courseId, index: 0 }));
}

const draftItem = (draft: Draft): Pictured => ({
  label: 'Carry on building',
  icon: ICONS.pencil,
  ink: LIGHT_GREEN,
  note: `${visibleName(draft.hole.name)} is just as you left it.`,
  hole: draft.hole,
  act: openEditor(draft, draft.hole),
});

export const coursesScreen = menuScreen<'courses'>(({ state }) => {
  const { draft } = state;
  const attend = (task: Task): Change =>
    draft ? open({ name: 'unsavedHole', task }) : begin(task);
  return picturedPage('Make holes', [
    ...(draft ? [draftItem(draft)] : []),
    ...shownCourses(state).map(({ id, course }) =>
      courseItem(course, attend({ type: 'open', id })),
    ),
    {
      label: 'New course',
      icon: ICONS.plus,
      note: 'Build a hole of your own, and add more when you like.',
      hole: STARTERS[1],
      caption: 'All yours',
      act: attend({ type: 'new' }),
    },
    {
      label: 'Copy a course',
      icon: EDITOR_ICONS.copy,
      note: 'Take one of the game’s courses, and change it.',
      hole: BUILT_IN.get('classic')?.holes.at(-1),
      caption: 'Ready made',
      act: attend({ type: 'copy' }),
    },
    {
      label: 'Open a course file',
      icon: ICONS.disk,
      note: 'A course from a friend. You can also drop its file on the game.',
      act: call('openFile'),
    },
  ]);
});

const copyCourse = (course: Course): Change =>
  withId((id) =>
    given(({ state }) => {
      const name = freshCourseName(state, `Our ${course.name}`);
      return keepCourse(id, { ...course, name }, showCourse(id));
    }),
  );

export const copyCourseScreen = menuScreen<'copyCourse'>(() =>
  picturedPage(
    'Copy which course?',
    [...BUILT_IN.values()].map((course) => courseItem(course, copyCourse(course))),
  ),
);

const goOnWithoutDraft = (task: Task): Change => all(set({ draft: null }), back, begin(task));

export const unsavedHoleScreen = popUpScreen<'unsavedHole'>(({ state, route: { task } }) => {
  const draft = state.draft as Draft;
  return {
    title: 'A hole is not saved',
    items: [
      {
        label: 'Carry on with it',
        icon: ICONS.pencil,
        act: all(closePage, openEditor(draft, draft.hole)),
      },
      {
        label: 'Save it',
        icon: ICONS.disk,
        act: keepHole(draft, draft.hole, goOnWithoutDraft(task)),
      },
      { label: 'Throw it away', icon: ICONS.cross, act: open({ name: 'discardDraft', task }) },
    ],
  };
});

export const discardDraftScreen = questionScreen<'discardDraft'>(({ state, route }) => ({
  text: `Throw away your changes to ${visibleName(state.draft?.hole.name ?? '')}?`,
  yes: 'Throw away',
  act: goOnWithoutDraft(route.task),
}));
