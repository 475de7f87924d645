import { course } from '../../../holes/course.ts';
import type { Hole } from '../../../holes/hole.ts';
import { lookUp } from '../../minigolf/catalogue.ts';
import { explainFlaw } from '../../minigolf/explain-flaw.ts';
import { practise } from '../../minigolf/screens/practice-screen.ts';
import { obstacleOn } from '../../minigolf/solver/check-hole.ts';
import { terrainOf } from '../../minigolf/terrain.ts';
import type { Game } from '../../ui/game.ts';
import { tell } from '../../ui/menus/dialog.ts';
import type { Slot } from '../edits/draft.ts';
import { courseById } from './own-courses.ts';

/** Stands in until the worker has an answer: nobody should wait for a par in order to practise. */
const PAR_FOR_NOW = 3;

export function tryHole(game: Game, { courseId, index }: Slot, hole: Hole): void {
  const obstacle = obstacleOn(terrainOf(hole, 'plain'));
  if (obstacle) {
    tell(game, `This hole cannot be played yet: ${explainFlaw(obstacle)}.`);
    return;
  }
  const listing = lookUp(courseById(game, courseId) ?? course(hole.name, [hole]));
  practise(game, listing, { ...hole, par: hole.par ?? PAR_FOR_NOW }, index + 1);
}
