import type { Round } from '../../core/round.ts';
import { howFar, type Scorecard, scorecardOf } from '../../core/scorecard.ts';
import { sharesScore } from '../../core/ways-to-play.ts';
import { all } from '../../ui/change.ts';
import { questionScreen } from '../../ui/menus/dialog.ts';
import type { Item } from '../../ui/menus/item.ts';
import { buttons } from '../../ui/menus/layouts.ts';
import { createMenu } from '../../ui/menus/menu.ts';
import { open, revise } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { FOOT } from '../../ui/pictures/page.ts';
import { currentRound, makeMove } from '../../ui/round.ts';
import type { Screen } from '../../ui/screen.ts';
import { readOutTotals } from '../cards/card.ts';
import { playTurn, teeOff } from './flow.ts';
import { drawScoreboard, isSecret } from './scoreboard.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    scoreboard: { hole: number };
    finish: object;
  }
}

export const PLAYERS_ITEM: Item = {
  label: 'Players',
  icon: ICONS.people,
  act: open({ name: 'join' }),
};
export const FINISH_ITEM: Item = {
  label: 'Finish here',
  icon: ICONS.trophy,
  act: open({ name: 'finish' }),
};

const BETWEEN_HOLES: readonly Item[] = [
  { label: 'Next hole', icon: ICONS.play, act: teeOff },
  PLAYERS_ITEM,
  FINISH_ITEM,
];

function itemsOf({ turn, mode }: Round): readonly Item[] {
  if (turn) return BETWEEN_HOLES;
  const label = sharesScore(mode) ? 'How did we do?' : 'Who won?';
  return [{ label, icon: ICONS.trophy, act: playTurn() }];
}

const menu = createMenu<'scoreboard'>(({ state }) => ({
  layout: buttons(FOOT + 2),
  items: itemsOf(currentRound(state)),
}));

function readOutHole({ mode, lines }: Scorecard, hole: number): string {
  return (sharesScore(mode) ? lines.slice(-1) : lines)
    .flatMap(({ name, scores }) => (scores[hole] ? `${name}: ${scores[hole]} on this hole` : []))
    .join('. ');
}

export const scoreboardScreen: Screen<'scoreboard'> = {
  phase: 'watching',
  controls: 'round',
  enter({ state, route }) {
    const card = scorecardOf(currentRound(state));
    const scores = isSecret(card) ? readOutHole(card, route.hole) : readOutTotals(card);
    return all(
      revise('scoreboard', { cursor: 0 }),
      menu.announce(`Scores after hole ${card.holes[route.hole]?.number}. ${scores}`),
    );
  },
  on: menu.on,
  draw(screen, here) {
    drawScoreboard(screen, scorecardOf(currentRound(here.state)), here.route.hole);
    menu.draw(screen, here);
  },
};

export const finishScreen = questionScreen<'finish'>(({ state }) => {
  const card = scorecardOf(currentRound(state));
  const outcome = sharesScore(card.mode) ? 'how the team did' : 'who has won';
  return {
    text: `Finish the round here, after ${howFar(card)}, and see ${outcome}?`,
    yes: 'Finish',
    act: all(makeMove({ type: 'finish' }), playTurn()),
  };
});
