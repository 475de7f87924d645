import { GAMES, type GameName } from '../core/round.ts';
import type { Framebuffer } from '../tandy/framebuffer.ts';
import { all, type Change } from '../ui/change.ts';
import { isSideways } from '../ui/intent.ts';
import { cycle } from '../ui/menus/item.ts';
import { BACK_HINT } from '../ui/menus/menu-screen.ts';
import { back, revise } from '../ui/navigation.ts';
import { drawPage, type Hint } from '../ui/pictures/page.ts';
import { givenHere, type Here, type Screen } from '../ui/screen.ts';
import type { State } from '../ui/state.ts';

export const lastGame = ({ round }: State): GameName => round?.game ?? GAMES[0];

const HINTS: readonly Hint[] = [['←→', 'Other game'], BACK_HINT];

type GamePages<Name extends 'keys' | 'stats'> = {
  title(here: Here<Name>): string;
  /** Follows whenever a game's page comes into view. */
  enter(here: Here<Name>): Change;
  draw(screen: Framebuffer, here: Here<Name>): void;
};

/** Something to read, with a page for each game. */
export function gamePages<Name extends 'keys' | 'stats'>({
  title,
  enter,
  draw,
}: GamePages<Name>): Screen<Name> {
  const turn = ({ route }: Here<Name>): Change =>
    all(
      revise<'keys' | 'stats'>(route.name, { game: cycle(GAMES, route.game, 1) }),
      givenHere(enter),
    );
  return {
    enter,
    hints: () => HINTS,
    on: {
      back: () => back,
      confirm: () => back,
      move: (here, { way }) => isSideways(way) && turn(here),
      click: turn,
    },
    draw(screen, here) {
      const aside = here.sports[here.route.game].title;
      drawPage(screen, title(here), HINTS, aside);
      draw(screen, here);
    },
  };
}
