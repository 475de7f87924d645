import { beginRound } from '../../clubhouse/round/flow.ts';
import type { Seat } from '../../core/round.ts';
import { ROUND_LENGTHS } from '../../core/settings.ts';
import type { Game } from '../../ui/game.ts';
import { withHoles } from '../catalogue.ts';
import { chosenCourse } from './chosen-course.ts';
import { prepareHoles } from './prepare-holes.ts';

/** The longest choice means the whole course, however many holes a family gave it. */
export function holesToPlay(game: Game): number {
  const { holes } = game.state().settings;
  const { holeCount } = chosenCourse(game).listing;
  return holes === ROUND_LENGTHS.at(-1) ? holeCount : Math.min(holes, holeCount);
}

/** A seeded course starts as soon as it has a first hole. */
export function beginMinigolf(game: Game, players: Seat[]): void {
  const chosen = chosenCourse(game);
  const { source, listing } = chosen;
  const count = holesToPlay(game);
  const { house } = game.state().settings;
  prepareHoles(game, chosen, [...Array(listing.isSeeded ? 1 : count).keys()], (holes) =>
    beginRound(game, {
      game: 'minigolf',
      source,
      house,
      players,
      course: withHoles(listing, holes),
      holesToCome: count - holes.length,
    }),
  );
}
