import { readOutTotals } from '../../clubhouse/cards/card.ts';
import { teeOff } from '../../clubhouse/round/flow.ts';
import { scorecardOf } from '../../core/scorecard.ts';
import { say } from '../../ui/change.ts';
import { revise } from '../../ui/navigation.ts';
import { drawButton, PAUSE_BUTTON } from '../../ui/pictures/button.ts';
import type { Hint } from '../../ui/pictures/page.ts';
import { TICKS_PER_SECOND } from '../../ui/ports.ts';
import { currentRound } from '../../ui/round.ts';
import type { Screen } from '../../ui/screen.ts';
import type { State } from '../../ui/state.ts';
import { drawPlainPage } from './plain-page.ts';
import { printTotals, runningPar } from './totals.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    totals1989: { hole: number; ticks?: number };
  }
}

const HINTS: readonly Hint[] = [['Space', 'Go on now']];

/** Four seconds for two players, and half a second to read each further line. */
const ticksToRead = (state: State): number =>
  (3 + scorecardOf(currentRound(state)).players.length / 2) * TICKS_PER_SECOND;

/** After a hole, all the totals show for a few seconds, and then play goes on by itself. */
export const totalsScreen: Screen<'totals1989'> = {
  phase: 'walking',
  controls: 'round',
  hints: () => HINTS,
  enter({ state, route: { hole } }) {
    const card = scorecardOf(currentRound(state));
    const par = `Par so far is ${runningPar(card, hole)}.`;
    return say(`Scores after hole ${card.holes[hole]?.number}. ${par} ${readOutTotals(card)}`);
  },
  isMoving: () => true,
  on: {
    confirm: () => teeOff,
    tick: ({ state, route: { ticks = 0 } }) =>
      ticks + 1 < ticksToRead(state) ? revise('totals1989', { ticks: ticks + 1 }) : teeOff,
  },
  draw(screen, { state, route: { hole } }, isFresh) {
    if (!isFresh) return;
    const card = scorecardOf(currentRound(state));
    drawPlainPage(screen, `SCORES AFTER HOLE ${card.holes[hole]?.number}`, HINTS);
    drawButton(screen, PAUSE_BUTTON);
    printTotals(screen, card, hole, [28, 176]);
  },
};
