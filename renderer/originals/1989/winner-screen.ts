import { cutShortNotice } from '../../clubhouse/cards/card.ts';
import { ROUND_OVER } from '../../clubhouse/round/podium-screen.ts';
import { howFar, type Scorecard, scorecardOf } from '../../core/scorecard.ts';
import { listNames } from '../../core/wording.ts';
import { WHITE, YELLOW } from '../../tandy/palette.ts';
import { print, textWidth, wrap } from '../../tandy/print.ts';
import { say } from '../../ui/change.ts';
import { type Hint, MIDDLE, printCentred } from '../../ui/pictures/page.ts';
import { currentRound } from '../../ui/round.ts';
import type { Screen } from '../../ui/screen.ts';
import { drawPlainPage } from './plain-page.ts';
import { printTotals } from './totals.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    winner1989: object;
  }
}

const HINTS: readonly Hint[] = [['Space', 'Scorecard']];

function reasonFor({ players, leaders }: Scorecard): string {
  const total = leaders[0]?.total;
  if (players.length === 1) return `You went round in ${total}.`;
  return `You ${leaders.length > 1 ? 'share' : 'have'} the lowest score, ${total}.`;
}

/** Congratulates whoever has the lowest score. */
export const winnerScreen: Screen<'winner1989'> = {
  controls: 'round',
  hints: () => HINTS,
  enter({ state }) {
    const card = scorecardOf(currentRound(state));
    return say(
      `${cutShortNotice(card)}Congratulations, ${listNames(card.leaders)}! ${reasonFor(card)}`,
    );
  },
  on: ROUND_OVER,
  draw(screen, { state }) {
    const card = scorecardOf(currentRound(state));
    const { leaders } = card;
    const names = listNames(leaders);
    const ink = leaders.length === 1 ? (leaders[0]?.colour ?? WHITE) : WHITE;
    drawPlainPage(
      screen,
      card.isCutShort ? `AFTER ${howFar(card).toUpperCase()}` : 'GAME OVER',
      HINTS,
    );
    const scale = textWidth(names) <= 152 ? 2 : 1;
    let y = 26;
    print(screen, 'CONGRATULATIONS', MIDDLE, y, YELLOW, { align: 'centre', scale: 2 });
    y += 19;
    for (const line of wrap(names, 40)) {
      print(screen, line, MIDDLE, y, ink, { align: 'centre', scale });
      y += 8 * scale + 1;
    }
    printCentred(screen, reasonFor(card), y + 2);
    printTotals(screen, card, card.holesPlayed - 1, [y + 14, 178]);
  },
};
