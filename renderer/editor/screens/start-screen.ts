import type { Course } from '../../../holes/course.ts';
import type { Hole } from '../../../holes/hole.ts';
import { BUILT_IN } from '../../minigolf/catalogue.ts';
import type { Game } from '../../ui/game.ts';
import { type Grid, pictureBox, tileScreen } from '../../ui/menus/tiles.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Slot } from '../edits/draft.ts';
import { nameForHole, STARTERS } from '../edits/starters.ts';
import { drawThumbnail, THUMBNAIL_HEIGHT, THUMBNAIL_WIDTH } from '../pictures/thumbnail.ts';
import { editorScreen } from './editor-screen.ts';
import { courseItem, picturedList } from './pictured-list.ts';

const GRID: Grid = { columns: 2, width: THUMBNAIL_WIDTH, height: THUMBNAIL_HEIGHT };

function anyHoleScreen(game: Game, begin: (hole: Hole) => void): Screen {
  const holesOf = ({ holes }: Course): Screen =>
    picturedList(game, {
      title: 'Copy which hole?',
      items: () =>
        holes.map((hole, index) => ({
          label: `${index + 1}. ${hole.name}`,
          hole,
          act: () => begin(hole),
        })),
    });
  const courses = [...BUILT_IN.values(), ...game.state().courses.map(({ course }) => course)];
  return picturedList(game, {
    title: 'From which course?',
    items: () => courses.map((course) => courseItem(course, () => game.open(holesOf(course)))),
  });
}

/** A new hole starts as one of the generators' shapes, or as a copy of any other hole. */
export function startScreen(game: Game, slot: Slot): Screen {
  const begin = (hole: Hole): void => game.show(editorScreen(game, slot, hole));
  const name = nameForHole(game.ports.randomSeed());
  const pictures = [...STARTERS, ...(BUILT_IN.get('classic')?.holes.slice(-1) ?? [])];
  return tileScreen(game, {
    title: `How does hole ${slot.index + 1} start?`,
    grid: GRID,
    items: [
      ...STARTERS.map((hole) => ({
        label: hole.name,
        note: 'An empty lane to fill.',
        act: () => begin({ ...hole, name }),
      })),
      {
        label: 'Copy a hole',
        note: 'Any hole of any course.',
        act: () => game.open(anyHoleScreen(game, begin)),
      },
    ],
    drawPictures(screen) {
      pictures.forEach((hole, index) => {
        const [left, top] = pictureBox(GRID, index);
        drawThumbnail(screen, hole, [left, top]);
      });
    },
  });
}
