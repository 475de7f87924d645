import { GAMES, type GameName } from '../../core/round.ts';
import { WHITE, YELLOW } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { type Change, type Context, given, say } from '../../ui/change.ts';
import type { Device } from '../../ui/intent.ts';
import { back, open } from '../../ui/navigation.ts';
import { capWidthOf, drawCap, type Hint } from '../../ui/pictures/page.ts';
import { extended, type Here } from '../../ui/screen.ts';
import { deviceOf } from '../../ui/state.ts';
import { gamePages, lastGame } from '../game-pages.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    keys: { game: GameName };
  }
}

const COMMON_KEYS: Readonly<Record<Device, readonly Hint[]>> = {
  keys: [
    ['Space', 'Hold to hurry the ball'],
    ['Backspace', 'Undo a stroke'],
    ['R', 'Replay the last stroke'],
    ['E', 'Export the card'],
    ['M', 'Sound on or off'],
    ['Esc', 'Pause, or go back'],
  ],
  pad: [
    ['Pad A', 'Hold to hurry the ball'],
    ['Select', 'Undo a stroke'],
    ['Pad Y', 'Replay the last stroke'],
    ['Start', 'Pause, from any pad'],
    ['Pad A', 'Hold to take over a turn'],
  ],
  pointer: [
    ['Hold', 'Down, to hurry the ball'],
    ['Top right', 'Pause, undo and replay'],
  ],
};

const TITLES: Readonly<Record<Device, string>> = {
  keys: 'Keys',
  pad: 'Gamepad',
  pointer: 'Mouse and touch',
};

const titleOf = ({ state }: Here<'keys'>): string => TITLES[deviceOf(state)];

const keysOf = ({ state, sports, route }: Here<'keys'>): Hint[] => [
  ...sports[route.game].keys[deviceOf(state)],
  ...COMMON_KEYS[deviceOf(state)],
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
    title: titleOf,
    enter: (here) =>
      say([titleOf(here), ...keysOf(here).map((hint) => hint.join(': '))].join('. ')),
    draw(screen, here) {
      const device = deviceOf(here.state);
      keysOf(here).forEach(([key, does], row) => {
        const y = 24 + row * 14;
        if (device === 'pointer') print(screen, key, 95, y, YELLOW, { align: 'right' });
        else drawCap(screen, key, 95 - capWidthOf(key, device), y);
        print(screen, does, 104, y, WHITE);
      });
    },
  }),
  { on: { keys: () => back } },
);
