import type { Game } from '../../ui/game.ts';
import { waitingScreen } from '../../ui/menus/waiting-screen.ts';
import { hasPar, type RatedHole } from '../catalogue.ts';
import type { ChosenCourse } from './chosen-course.ts';

/** Hands over holes with their pars: at once if it can, and otherwise after a worker has made them. */
export function prepareHoles(
  game: Game,
  { course, listing }: ChosenCourse,
  indexes: readonly number[],
  then: (holes: RatedHole[]) => void,
): void {
  const written = listing.isSeeded ? undefined : indexes.map(listing.holeAt);
  if (written?.every(hasPar)) {
    then(written);
    return;
  }
  const workshop = game.ports.createWorkshop();
  const waiting = waitingScreen(
    game,
    listing.isSeeded ? 'Building the hole' : 'Working out the pars',
  );
  game.open({
    ...waiting,
    enter() {
      waiting.enter?.();
      game.whenReady(
        Promise.all(indexes.map((index) => workshop.run({ type: 'ratedHole', course, index }))),
        (holes) => game.backThen(() => then(holes)),
      );
    },
    leave: workshop.stop,
    press: ({ name }) => name === 'escape' && game.back(),
  });
}
