import type { Round } from '../../../electron/contract/round.ts';
import { scorecardOf } from '../../../electron/contract/scorecard.ts';
import { drawCard, pageCount } from '../../pictures/card.ts';
import { ICONS } from '../../pictures/icons.ts';
import { FOOT } from '../../pictures/page.ts';
import { setUpScreen } from '../menus/set-up-screen.ts';
import type { Game } from '../shell/game.ts';
import type { Screen } from '../shell/screen.ts';
import type { Item } from '../widgets/item.ts';
import { buttons } from '../widgets/layouts.ts';
import { createMenu } from '../widgets/menu.ts';
import { offerExport } from './export-menu.ts';
import { watchRound } from './replay-screen.ts';
import { readOutTotals } from './scoreboard-screen.ts';

/** The full card of any round: just finished, in progress, from the history or from a file. */
export function cardScreen(game: Game, round: Round): Screen {
  const card = scorecardOf(round);
  const pages = pageCount(card);
  const isJustFinished = card.isOver && round === game.state().round && !round.practice;
  const commands = { export: () => offerExport(game, round) };
  let page = 0;
  const turnPage = (step: number): void => {
    page = (page + step + pages) % pages;
  };

  const exportButton: Item = { label: 'Export', icon: ICONS.disk, act: commands.export };
  const watchButton: Item = { label: 'Watch', icon: ICONS.eye, act: () => watchRound(game, round) };
  const items: Item[] = isJustFinished
    ? [
        {
          label: 'Play again',
          icon: ICONS.play,
          act: () => game.home(setUpScreen(game, round.game)),
        },
        exportButton,
        watchButton,
        { label: 'Title', icon: ICONS.home, act: () => game.home() },
      ]
    : [
        { label: 'Back', icon: ICONS.undo, act: game.back },
        exportButton,
        watchButton,
        ...(pages > 1 ? [{ label: 'More holes', act: () => turnPage(1) }] : []),
      ];
  const menu = createMenu(game, buttons(FOOT + 2), () => items);

  return {
    commands,
    enter: () => menu.announce(`Scorecard. ${readOutTotals(card)}`),
    point: menu.point,
    press(key) {
      if (key.name === 'escape') game.back();
      else if (key.name === 'e') commands.export();
      else if (key.name === 'r') watchButton.act?.();
      else if (key.name === 'up' || key.name === 'down') turnPage(key.name === 'up' ? -1 : 1);
      else menu.press(key);
    },
    draw(screen) {
      drawCard(screen, card, page);
      menu.draw(screen);
    },
  };
}
