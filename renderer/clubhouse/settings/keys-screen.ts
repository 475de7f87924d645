import { GAMES, type GameName } from '../../core/round.ts';
import { WHITE } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { type Change, type Context, given, say } from '../../ui/change.ts';
import { back, open } from '../../ui/navigation.ts';
import { drawKeyCap, type Hint } from '../../ui/pictures/page.ts';
import { extended, type Here } from '../../ui/screen.ts';
import { gamePages, lastGame } from '../game-pages.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    keys: { game: GameName };
  }
}

const COMMON_KEYS: readonly Hint[] = [
  ['Space', 'Hold to hurry the ball'],
  ['Backspace', 'Undo a stroke'],
  ['R', 'Replay the last stroke'],
  ['E', 'Export the card'],
  ['M', 'Sound on or off'],
  ['Esc', 'Pause, or go back'],
];

const keysOf = ({ sports, route }: Here<'keys'>): Hint[] => [
  ...sports[route.game].keys,
  ...COMMON_KEYS,
];

/** The game that the player is setting up, playing or looking at, or else the last one played. */
function gameInView({ state, sports }: Context): GameName {
  const games = state.routes.map((route) => {
    if ('game' in route) return route.game;
    if ('round' in route) return route.round.game;
    return GAMES.find((game) => route.name in sports[game].screens);
  });
  return games.findLast((game) => game !== undefined) ?? lastGame(state);
}

export const showKeys: Change = given((context) =>
  open({ name: 'keys', game: gameInView(context) }),
);

export const keysScreen = extended(
  gamePages<'keys'>({
    title: () => 'Keys',
    enter: (here) => say(['Keys', ...keysOf(here).map((hint) => hint.join(': '))].join('. ')),
    draw(screen, here) {
      keysOf(here).forEach(([key, does], row) => {
        const y = 24 + row * 14;
        drawKeyCap(screen, key, 92 - textWidth(key), y);
        print(screen, does, 104, y, WHITE);
      });
    },
  }),
  { on: { keys: () => back } },
);
