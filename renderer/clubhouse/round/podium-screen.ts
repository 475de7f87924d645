import { scorecardOf } from '../../core/scorecard.ts';
import { listNames } from '../../core/wording.ts';
import { type Change, say } from '../../ui/change.ts';
import { open, revise, show } from '../../ui/navigation.ts';
import { currentRound } from '../../ui/round.ts';
import type { Here, Screen } from '../../ui/screen.ts';
import { headline } from '../cards/card.ts';
import { praise } from '../cards/praise.ts';
import { CONFETTI_TICKS } from './confetti.ts';
import { drawPodium } from './podium.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    podium: { ticks: number };
  }
}

const showCard = ({ state }: Here): Change =>
  show({ name: 'card', round: currentRound(state), isBeingPlayed: true });

/** Congratulates the winners, and has a true word of praise for everybody. */
export const podiumScreen: Screen<'podium'> = {
  controls: 'card',
  enter({ state }) {
    const card = scorecardOf(currentRound(state));
    const praises = card.players.map((player) => `${player.name}: ${praise(card, player)}`);
    return say(`${headline(card)} ${listNames(card.leaders)}. ${praises.join(' ')}`);
  },
  isMoving: ({ route }) => route.ticks < CONFETTI_TICKS,
  on: {
    tick: ({ route }) => revise('podium', { ticks: route.ticks + 1 }),
    confirm: showCard,
    back: showCard,
    click: showCard,
    export: ({ state }) => open({ name: 'export', round: currentRound(state) }),
  },
  draw: (screen, { state, route }) =>
    drawPodium(screen, scorecardOf(currentRound(state)), route.ticks),
};
