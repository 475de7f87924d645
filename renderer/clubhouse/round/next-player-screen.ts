import { playerAt, type SeatedPlayer } from '../../core/round.ts';
import { print } from '../../tandy/print.ts';
import { say } from '../../ui/change.ts';
import { revise } from '../../ui/navigation.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { drawWaiting } from '../../ui/pictures/notices.ts';
import { dim, drawHints, drawPanel, MIDDLE, printCentred } from '../../ui/pictures/page.ts';
import { currentRound, turnInHand } from '../../ui/round.ts';
import type { Screen } from '../../ui/screen.ts';
import type { State } from '../../ui/state.ts';
import { isHoleReady, playTurn, teeOff } from './flow.ts';

// The two waits on the way to a tee: for the hole, and for the player.

declare module '../../ui/state.ts' {
  interface Routes {
    building: { ticks: number };
    nextPlayer: { ticks: number };
  }
}

const BUILDING = 'Building the next hole';

export const buildingScreen: Screen<'building'> = {
  phase: 'watching',
  controls: 'round',
  enter: () => say(BUILDING),
  isMoving: () => true,
  on: {
    tick: ({ state, route }) =>
      isHoleReady(currentRound(state)) ? teeOff : revise('building', { ticks: route.ticks + 1 }),
  },
  draw: (screen, { route }) => drawWaiting(screen, BUILDING, route.ticks),
};

const RIVAL_WAITS_TICKS = 75;

function nextPlayer(state: State): SeatedPlayer {
  const { round, turn } = turnInHand(state);
  return playerAt(round, turn.seat);
}

/** Names the next player by animal and colour, and waits while the laptop changes hands. */
export const nextPlayerScreen: Screen<'nextPlayer'> = {
  phase: 'watching',
  controls: 'round',
  enter({ state }) {
    const { name, rival } = nextPlayer(state);
    return say(`Next: ${name}.${rival ? '' : ' Press Space.'}`);
  },
  isMoving: ({ state }) => nextPlayer(state).rival !== undefined,
  on: {
    confirm: () => playTurn(),
    click: () => playTurn(),
    tick: ({ route: { ticks } }) =>
      ticks + 1 < RIVAL_WAITS_TICKS ? revise('nextPlayer', { ticks: ticks + 1 }) : playTurn(),
  },
  draw(screen, { state, sports }) {
    const { round, turn } = turnInHand(state);
    const { name, badge, colour, rival } = nextPlayer(state);
    sports[round.game].drawTee(screen, round, turn);
    dim(screen);
    drawPanel(screen, [54, 40, 265, 159], colour);
    drawBadge(screen, badge, MIDDLE - 28, 48, 7);
    print(screen, name, MIDDLE, 110, colour, { align: 'centre', scale: 2 });
    printCentred(screen, rival ? 'is next' : 'Your turn!', 130);
    if (!rival) drawHints(screen, [['Space', 'Go']], 144);
  },
};
