import { type Course, MAX_HOLES } from '../../../holes/course.ts';
import { setUpScreen } from '../../clubhouse/title/set-up-screen.ts';
import { explainFlaw } from '../../minigolf/explain-flaw.ts';
import { LIGHT_GREEN } from '../../tandy/palette.ts';
import type { Game } from '../../ui/game.ts';
import { tell } from '../../ui/menus/dialog.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { drawHead } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { changeSettings } from '../../ui/state.ts';
import { flawWords, parWords } from '../pictures/findings.ts';
import { EDITOR_ICONS } from '../pictures/icons.ts';
import { courseOptionsScreen, exportCourse } from './course-options-screen.ts';
import { surveyCourse } from './course-survey.ts';
import { holeMenu } from './hole-menu.ts';
import { courseById } from './own-courses.ts';
import { countOf, type Pictured, picturedList } from './pictured-list.ts';
import { startScreen } from './start-screen.ts';

export function courseScreen(game: Game, courseId: string, holeIndex?: number): Screen {
  const course = (): Course => courseById(game, courseId) as Course;
  const survey = surveyCourse(game, courseId);

  function play(): void {
    const findings = course().holes.map(survey.findingsOf);
    const broken = findings.findIndex(({ par, flaw }) => par === undefined && flaw);
    const flaw = findings[broken]?.flaw;
    if (flaw) {
      tell(game, `Mend hole ${broken + 1} first: ${explainFlaw(flaw)}.`);
      return;
    }
    changeSettings(game.store, { course: `own:${courseId}` });
    game.open(setUpScreen(game, 'minigolf'));
  }

  function addHole(): void {
    const index = course().holes.length;
    if (index < MAX_HOLES) game.open(startScreen(game, { courseId, index }));
    else game.refuse(`A course has room for ${MAX_HOLES} holes.`);
  }

  function courseItems(): Pictured[] {
    const items: Pictured[] = [
      { label: 'Play this course', icon: ICONS.play, ink: LIGHT_GREEN, act: play },
      { label: 'Add a hole', icon: ICONS.plus, act: addHole },
      {
        label: 'Course options',
        icon: ICONS.gear,
        note: 'Rename it, share it as a file, lip-outs, or remove it.',
        act: () => game.open(courseOptionsScreen(game, courseId)),
      },
    ];
    return items.map((item) => ({ ...item, hole: course().holes[0] }));
  }

  const holeItems = (): Pictured[] =>
    course().holes.map((hole, index) => {
      const findings = survey.findingsOf(hole);
      return {
        label: `${index + 1}. ${hole.name}`,
        icon: findings.flaw ? EDITOR_ICONS.warning : ICONS.flag,
        note:
          flawWords(findings) ?? `${parWords(findings)}, ${countOf(hole.pieces.length, 'piece')}.`,
        hole,
        act: () => game.open(holeMenu(game, { courseId, index }, chooseHole)),
      };
    });

  const page = picturedList(game, { title: '', items: () => [...courseItems(), ...holeItems()] });

  function chooseHole(index: number): void {
    page.menu.choose(courseItems().length + index);
  }

  if (holeIndex !== undefined) chooseHole(holeIndex);
  return {
    ...page,
    enter() {
      page.menu.announce(course().name);
      survey.start();
    },
    leave: survey.stop,
    draw(screen, isFresh) {
      page.draw(screen, isFresh);
      // Drawn here, since the name can change while the page is open.
      drawHead(screen, course().name, countOf(course().holes.length, 'hole'));
    },
    commands: { export: () => exportCourse(game, course()) },
  };
}
