import { scorecardOf } from '../../core/scorecard.ts';
import { listNames } from '../../core/wording.ts';
import { type Change, say } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { open, revise, show } from '../../ui/navigation.ts';
import { currentRound } from '../../ui/round.ts';
import type { Here, Screen } from '../../ui/screen.ts';
import { cutShortNotice, headline } from '../cards/card.ts';
import { remarkOn } from '../cards/praise.ts';
import { CONFETTI_TICKS } from './confetti.ts';
import { undoStroke } from './flow.ts';
import { drawPodium, PODIUM_HINTS } from './podium.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    podium: { ticks: number };
    reopen: object;
  }
}

const showCard = ({ state }: Here): Change =>
  show({ name: 'card', round: currentRound(state), isBeingPlayed: true });

/** Congratulates the winners, and has a true word of praise for everybody. */
export const podiumScreen: Screen<'podium'> = {
  controls: 'round',
  hints: () => PODIUM_HINTS,
  enter({ state }) {
    const card = scorecardOf(currentRound(state));
    const praises = card.players.map((player) => `${player.name}: ${remarkOn(card, player)}`);
    return say(
      `${cutShortNotice(card)}${headline(card)} ${listNames(card.leaders)}. ${praises.join(' ')}`,
    );
  },
  isMoving: ({ route }) => route.ticks < CONFETTI_TICKS,
  on: {
    tick: ({ route }) => revise('podium', { ticks: route.ticks + 1 }),
    confirm: showCard,
    back: showCard,
    click: showCard,
    undo: () => open({ name: 'reopen' }),
    export: ({ state }) => open({ name: 'export', round: currentRound(state) }),
  },
  draw: (screen, { state, route }) =>
    drawPodium(screen, scorecardOf(currentRound(state)), route.ticks),
};

/** By now the card is in the history, and a stray press could cost a record. */
export const reopenScreen = questionScreen<'reopen'>(({ state }) => ({
  text:
    currentRound(state).actions.at(-1)?.type === 'finish'
      ? 'Go back, and play the rest of the round?'
      : "Take back the last stroke? That player's round can then set no record.",
  yes: 'Go back',
  act: undoStroke,
}));
