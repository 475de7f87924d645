import { type Scorecard, scorecardOf, signed } from '../../core/scorecard.ts';
import type { Game } from '../../ui/game.ts';
import { ask } from '../../ui/menus/dialog.ts';
import type { Item } from '../../ui/menus/item.ts';
import { buttons } from '../../ui/menus/layouts.ts';
import { createMenu } from '../../ui/menus/menu.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { FOOT } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { currentRound, makeMove, playTurn, teeOff } from './flow.ts';
import { inRound } from './in-round.ts';
import { joinScreen } from './join-screen.ts';
import { drawScoreboard } from './scoreboard.ts';

export const readOutTotals = ({ players, team }: Scorecard): string =>
  [...players, ...(team ? [team] : [])]
    .map(({ name, total, toPar }) => `${name}: total ${total}, ${signed(toPar)} to par`)
    .join('. ');

export function offerToFinish(game: Game): void {
  ask(game, 'Finish the round here, and see who has won?', 'Finish', () => {
    makeMove(game, { type: 'finish' });
    playTurn(game);
  });
}

export function scoreboardScreen(game: Game, hole: number): Screen {
  const card = (): Scorecard => scorecardOf(currentRound(game));
  const items = (): Item[] =>
    currentRound(game).turn
      ? [
          { label: 'Next hole', icon: ICONS.play, act: () => teeOff(game) },
          { label: 'Players', icon: ICONS.people, act: () => game.open(joinScreen(game)) },
          { label: 'Finish here', icon: ICONS.trophy, act: () => offerToFinish(game) },
        ]
      : [{ label: 'Who won?', icon: ICONS.trophy, act: () => playTurn(game) }];
  const menu = createMenu(game, buttons(FOOT + 2), items);

  return inRound(game, {
    enter() {
      game.ports.collectGarbage();
      menu.choose(0);
      menu.announce(`Scores after hole ${card().holes[hole]?.number}. ${readOutTotals(card())}`);
    },
    press: menu.press,
    point: menu.point,
    draw(screen) {
      drawScoreboard(screen, card(), hole);
      menu.draw(screen);
    },
  });
}
