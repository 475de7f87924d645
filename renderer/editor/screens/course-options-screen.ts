import type { Course } from '../../../holes/course.ts';
import { counted } from '../../core/wording.ts';
import { shorten } from '../../tandy/print.ts';
import { all } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { onOff } from '../../ui/menus/item.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { textScreen } from '../../ui/menus/text-screen.ts';
import { home, open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { withLipOut } from '../edits/course-edits.ts';
import { courseById, exportCourse, keepCourse, removeCourse } from '../own-courses.ts';
import { renamePage } from './pages.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    courseOptions: { id: string };
    renameCourse: { id: string };
    removeCourse: { id: string };
  }
}

export const courseOptionsScreen = menuScreen<'courseOptions'>(({ state, route: { id } }) => {
  const course = courseById(state, id) as Course;
  return {
    title: 'Course options',
    items: [
      {
        label: 'Name',
        icon: ICONS.pencil,
        value: shorten(course.name, 22),
        act: open({ name: 'renameCourse', id }),
      },
      {
        label: 'Export as a file',
        icon: ICONS.disk,
        note: 'To give to a friend, who can drop it on their own game.',
        act: exportCourse(course),
      },
      {
        ...onOff('Lip-outs', course.lipOut ?? false, (isOn) =>
          keepCourse(id, withLipOut(course, isOn)),
        ),
        icon: ICONS.ball,
        note: 'A fast ball rattles over the cup. The pars are worked out again.',
      },
      { label: 'Remove the course', icon: ICONS.cross, act: open({ name: 'removeCourse', id }) },
    ],
  };
});

export const renameCourseScreen = textScreen<'renameCourse'>(({ state, route: { id } }) => {
  const course = courseById(state, id) as Course;
  return renamePage('course', course.name, (name) => keepCourse(id, { ...course, name }));
});

export const removeCourseScreen = questionScreen<'removeCourse'>(({ state, route: { id } }) => {
  const { name, holes } = courseById(state, id) as Course;
  return {
    text: `Remove ${name} and its ${counted(holes.length, 'hole')} for good?`,
    yes: 'Remove',
    act: all(removeCourse(id), home({ name: 'courses' })),
  };
});
