import type { Seat } from '../../../electron/contract/round.ts';
import {
  isCourseName,
  type Listing,
  lookUp,
  ratedHole,
  withHoles,
} from '../../minigolf/catalogue.ts';
import { beginRound } from '../round/flow.ts';
import type { Game } from '../shell/game.ts';

export function chosenCourse(game: Game): Listing {
  const { course } = game.state().settings;
  return lookUp(isCourseName(course) ? course : 'classic');
}

export function beginMinigolf(game: Game, players: Seat[]): void {
  const { holes, house, course: source } = game.state().settings;
  const listing = chosenCourse(game);
  const played = Array.from({ length: Math.min(holes, listing.holeCount) }, (_, index) =>
    ratedHole(listing, index),
  );
  beginRound(game, {
    game: 'minigolf',
    source,
    house,
    players,
    course: withHoles(listing, played),
  });
}
