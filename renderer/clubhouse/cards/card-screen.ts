import type { Round } from '../../core/round.ts';
import { scorecardOf } from '../../core/scorecard.ts';
import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { buttons } from '../../ui/menus/layouts.ts';
import { createMenu } from '../../ui/menus/menu.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { FOOT } from '../../ui/pictures/page.ts';
import type { Screen } from '../../ui/screen.ts';
import { watchRound } from '../replay/replay-screen.ts';
import { readOutTotals } from '../round/scoreboard-screen.ts';
import { setUpScreen } from '../title/set-up-screen.ts';
import { drawCard, pageCount } from './card.ts';
import { offerExport } from './export-menu.ts';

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
