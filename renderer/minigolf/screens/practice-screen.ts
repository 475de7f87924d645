import { beginRound } from '../../clubhouse/round/flow.ts';
import { chosenSeats } from '../../clubhouse/title/set-up-screen.ts';
import type { Seat } from '../../core/round.ts';
import type { Game } from '../../ui/game.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import type { Screen } from '../../ui/screen.ts';
import { type Listing, type RatedHole, withHoles } from '../catalogue.ts';
import { chosenCourse } from './chosen-course.ts';
import { prepareHoles } from './prepare-holes.ts';

const GUEST: Seat = { name: 'Guest' };

/** One hole with no limit and no card, which then goes back to the screen that began it. */
export function practise(game: Game, listing: Listing, hole: RatedHole, number: number): void {
  const people = chosenSeats(game).filter(({ rival }) => !rival);
  const house = { ...game.state().settings.house, limit: null, team: false };
  beginRound(game, {
    game: 'minigolf',
    practice: true,
    firstHole: number,
    house,
    players: [people[0] ?? GUEST],
    course: withHoles(listing, [hole]),
  });
}

export function practiceScreen(game: Game): Screen {
  const chosen = chosenCourse(game);
  const { listing } = chosen;
  const start = (index: number): void =>
    prepareHoles(
      game,
      chosen,
      [index],
      ([hole]) => hole && practise(game, listing, hole, index + 1),
    );
  return menuScreen(game, {
    title: 'Practise a hole',
    items: () =>
      Array.from({ length: listing.holeCount }, (_, index) => ({
        label: `${index + 1}. ${listing.nameAt(index)}`,
        act: () => start(index),
      })),
  });
}
