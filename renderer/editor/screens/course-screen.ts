import { type Course, MAX_HOLES } from '../../../holes/course.ts';
import { counted } from '../../core/wording.ts';
import { explainFlaw } from '../../minigolf/explain-flaw.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import { all, type Change, changeSettings, given, refuse, stopWorker } from '../../ui/change.ts';
import { tell } from '../../ui/menus/dialog.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { extended } from '../../ui/screen.ts';
import type { State } from '../../ui/state.ts';
import { courseById, exportCourse, startHole } from '../own-courses.ts';
import { flawWords, parWords } from '../pictures/findings.ts';
import { EDITOR_ICONS } from '../pictures/icons.ts';
import { findingsOf, noteSurveyed, survey } from '../survey.ts';
import { type Pictured, picturedPage } from './pages.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    /** `surveying` is the key of the hole that the worker is looking at. */
    course: { id: string; surveying?: string };
  }
}

const playCourse = (id: string, course: Course): Change =>
  given(({ state }) => {
    const findings = course.holes.map((hole) => findingsOf(state, course, hole));
    const broken = findings.findIndex(({ par, flaw }) => par === undefined && flaw);
    const flaw = findings[broken]?.flaw;
    if (flaw) return tell(`Mend hole ${broken + 1} first: ${explainFlaw(flaw)}.`);
    return all(changeSettings({ course: `own:${id}` }), open({ name: 'setUp', game: 'minigolf' }));
  });

const addHole = (courseId: string, { holes }: Course): Change =>
  holes.length < MAX_HOLES
    ? startHole({ courseId, index: holes.length })
    : refuse(`A course has room for ${MAX_HOLES} holes.`);

const courseItems = (id: string, course: Course): Pictured[] =>
  [
    { label: 'Play this course', icon: ICONS.play, ink: LIGHT_GREEN, act: playCourse(id, course) },
    { label: 'Add a hole', icon: ICONS.plus, act: addHole(id, course) },
    {
      label: 'Course options',
      icon: ICONS.gear,
      note: 'Rename it, share it as a file, lip-outs, or remove it.',
      act: open({ name: 'courseOptions', id }),
    },
  ].map((item) => ({ ...item, hole: course.holes[0] }));

const holeItems = (state: State, courseId: string, course: Course): Pictured[] =>
  course.holes.map((hole, index) => {
    const findings = findingsOf(state, course, hole);
    return {
      label: `${index + 1}. ${hole.name}`,
      icon: findings.flaw ? EDITOR_ICONS.warning : ICONS.flag,
      note:
        flawWords(findings) ?? `${parWords(findings)}, ${counted(hole.pieces.length, 'piece')}.`,
      hole,
      act: open({ name: 'holeMenu', slot: { courseId, index } }),
    };
  });

const list = menuScreen<'course'>(({ state, route: { id } }) => {
  const course = courseById(state, id) as Course;
  return {
    ...picturedPage(course.name, [...courseItems(id, course), ...holeItems(state, id, course)]),
    aside: counted(course.holes.length, 'hole'),
  };
});

export const courseScreen = extended(list, {
  enter: (here) => all(survey(here.route.id), list.enter?.(here)),
  leave: stopWorker('survey'),
  on: { export: ({ state, route }) => exportCourse(courseById(state, route.id) as Course) },
  answers: {
    surveyHole: ({ route: { id, surveying = '' } }, findings) =>
      all(noteSurveyed(surveying, findings), survey(id)),
  },
});
