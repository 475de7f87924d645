import type { Round } from '../../core/round.ts';
import { honoured, type Scorecard, scorecardOf, teamResult } from '../../core/scorecard.ts';
import { sharesScore } from '../../core/ways-to-play.ts';
import { listNames } from '../../core/wording.ts';
import { type Change, say } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import { open, revise, show } from '../../ui/navigation.ts';
import { currentRound } from '../../ui/round.ts';
import type { Here, Screen } from '../../ui/screen.ts';
import { cutShortNotice, headline, readOutLine } from '../cards/card.ts';
import { praise, remarkOn } from '../cards/praise.ts';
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

function remarksOn(card: Scorecard): string[] {
  const team = teamResult(card);
  if (team) return [`${readOutLine(card, team)}. ${praise(card, team)}`];
  return card.players.map(
    (player) =>
      `${card.hasHeadStarts ? `${readOutLine(card, player)}.` : `${player.name}:`} ${remarkOn(card, player)}`,
  );
}

const readOut = (card: Scorecard): string =>
  `${cutShortNotice(card)}${headline(card)} ${listNames(honoured(card))}. ${remarksOn(card).join(' ')}`;

/** Congratulates the winners, and has a true word of praise for everybody. */
export const podiumScreen: Screen<'podium'> = {
  controls: 'round',
  hints: () => PODIUM_HINTS,
  enter: ({ state }) => say(readOut(scorecardOf(currentRound(state)))),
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

function reopenQuestion({ actions, mode }: Round): string {
  if (actions.at(-1)?.type === 'finish') return 'Go back, and play the rest of the round?';
  const cost = sharesScore(mode) ? '' : " That player's round can then set no record.";
  return `Take back the last stroke?${cost}`;
}

/** By now the card is in the history, and a stray press could cost a record. */
export const reopenScreen = questionScreen<'reopen'>(({ state }) => ({
  text: reopenQuestion(currentRound(state)),
  yes: 'Go back',
  act: undoStroke,
}));
