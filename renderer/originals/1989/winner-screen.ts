import { cutShortNotice } from '../../clubhouse/cards/card.ts';
import { ROUND_OVER } from '../../clubhouse/ending/order.ts';
import { howFar, type PlayerLine, type Scorecard, scorecardOf } from '../../core/scorecard.ts';
import { listNames } from '../../core/wording.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { YELLOW } from '../../tandy/palette.ts';
import { print, textWidth } from '../../tandy/print.ts';
import { say } from '../../ui/change.ts';
import { drawBadge } from '../../ui/pictures/badges.ts';
import { type Hint, MIDDLE, printCentred } from '../../ui/pictures/page.ts';
import { currentRound } from '../../ui/round.ts';
import type { Screen } from '../../ui/screen.ts';
import { drawPlainPage } from './plain-page.ts';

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

const NAMES_MIDDLE = 104;
const BADGE_ROOM = 12;

/** One under another, each with their animal, and as large as they all fit. */
function drawWinners(screen: Framebuffer, winners: readonly PlayerLine[]): void {
  const widest = Math.max(...winners.map(({ name }) => textWidth(name))) + BADGE_ROOM;
  const scale =
    [4, 3, 2].find((times) => widest * times <= 300 && winners.length * times <= 10) ?? 1;
  const left = MIDDLE - ((widest * scale) >> 1);
  winners.forEach(({ name, badge, colour }, row) => {
    const y = NAMES_MIDDLE + (row * 10 - winners.length * 5 + 1) * scale;
    drawBadge(screen, badge, left, y, scale);
    print(screen, name, left + BADGE_ROOM * scale, y, colour, { scale });
  });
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
    const title = card.isCutShort ? `AFTER ${howFar(card).toUpperCase()}` : 'GAME OVER';
    drawPlainPage(screen, title, HINTS);
    print(screen, 'CONGRATULATIONS', MIDDLE, 32, YELLOW, { align: 'centre', scale: 2 });
    drawWinners(screen, card.leaders);
    printCentred(screen, reasonFor(card), 162);
  },
};
