import type { Round } from '../../core/round.ts';
import { honoured, type Scorecard, scorecardOf, teamResult } from '../../core/scorecard.ts';
import { sharesScore } from '../../core/ways-to-play.ts';
import { listNames } from '../../core/wording.ts';
import { type Change, say } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { open, revise, show } from '../../ui/navigation.ts';
import { currentRound } from '../../ui/round.ts';
import type { Handlers, Here, Screen } from '../../ui/screen.ts';
import { cutShortNotice, headline, readOutLine } from '../cards/card.ts';
import { praiseFor } from '../cards/praise.ts';
import { CONFETTI_TICKS } from './confetti.ts';
import { askToReopen, undoStroke, wasFinishedEarly } from './flow.ts';
import { drawPodium, PODIUM_HINTS } from './podium.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    podium: { ticks?: number };
    reopen: object;
  }
}

const showCard = ({ state }: Here): Change =>
  show({ name: 'card', round: currentRound(state), isBeingPlayed: true });

/** For the screen that ends a round. */
export const ROUND_OVER: Handlers = {
  confirm: showCard,
  back: showCard,
  click: showCard,
  undo: () => askToReopen,
  export: ({ state }) => open({ name: 'export', round: currentRound(state) }),
};

function remarksOn(card: Scorecard): string[] {
  const team = teamResult(card);
  if (team) return [`${readOutLine(card, team)}. ${praiseFor(card)[0]?.words}`];
  return praiseFor(card).map(
    ({ player, words }) =>
      `${card.hasHeadStarts ? `${readOutLine(card, player)}.` : `${player.name}:`} ${words}`,
  );
}

const readOut = (card: Scorecard): string =>
  `${cutShortNotice(card)}${headline(card)} ${listNames(honoured(card))}. ${remarksOn(card).join(' ')}`;

/** Congratulates the winners, and has a true word of praise for everybody. */
export const podiumScreen: Screen<'podium'> = {
  controls: 'round',
  hints: () => PODIUM_HINTS,
  enter: ({ state }) => say(readOut(scorecardOf(currentRound(state)))),
  isMoving: ({ route: { ticks = 0 } }) => ticks < CONFETTI_TICKS,
  on: {
    ...ROUND_OVER,
    tick: ({ route: { ticks = 0 } }) => revise('podium', { ticks: ticks + 1 }),
  },
  draw: (screen, { state, route: { ticks = 0 } }) =>
    drawPodium(screen, scorecardOf(currentRound(state)), ticks),
};

function reopenQuestion(round: Round): string {
  if (wasFinishedEarly(round)) return 'Go back, and play the rest of the round?';
  const cost = sharesScore(round.mode) ? '' : " That player's round can then set no record.";
  return `Take back the last stroke?${cost}`;
}

export const reopenScreen = questionScreen<'reopen'>(({ state }) => ({
  text: reopenQuestion(currentRound(state)),
  yes: 'Go back',
  act: undoStroke,
}));
