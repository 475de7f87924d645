import type { Box } from '../../../holes/shape.ts';
import { explain } from '../../core/explain.ts';
import type { CardSummary, HistoryPage } from '../../core/history.ts';
import { signed } from '../../core/scorecard.ts';
import { counted, dayOf, listNames } from '../../core/wording.ts';
import type { Game } from '../../ui/game.ts';
import { tell } from '../../ui/menus/dialog.ts';
import type { Item } from '../../ui/menus/item.ts';
import { BACK_HINT, menuScreen } from '../../ui/menus/menu-screen.ts';
import { BADGE_ART } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Screen } from '../../ui/screen.ts';
import { cardScreen } from '../cards/card-screen.ts';

export const WIDE_LIST: Box = [12, 22, 307, 151];
const CARDS_A_PAGE = 10;

export function openStoredCard(game: Game, id: string): void {
  game.whenReady(game.ports.bridge.loadRound(id), (round) => {
    if (round.ok) game.open(cardScreen(game, round.value));
    else tell(game, explain(round.problem));
    tellOfDamage(game);
  });
}

function tellOfDamage(game: Game): void {
  void game.ports.bridge.takeNotices().then((notices) => {
    for (const notice of notices) tell(game, explain(notice));
  });
}

function itemFor(
  game: Game,
  { id, course, startedAt, holes, winners, players, toPar }: CardSummary,
): Item {
  const [winner] = winners;
  const who = winners.length > 2 ? `${winners.length} players` : listNames(winners);
  return {
    label: `${dayOf(startedAt)} ${course}`,
    icon: winner ? BADGE_ART[winner.badge] : ICONS.card,
    value: counted(holes, 'hole'),
    note: `${counted(players, 'player')}. Best: ${who}, ${signed(toPar)}.`,
    act: () => openStoredCard(game, id),
  };
}

export function cardsScreen(game: Game): Screen {
  let page = 0;
  let listed: HistoryPage = { total: 0, cards: [] };
  const pages = (): number => Math.max(1, Math.ceil(listed.total / CARDS_A_PAGE));

  const list = menuScreen(game, {
    title: 'Scorecards',
    aside: () => `Page ${page + 1} of ${pages()}`,
    empty: 'No round is finished yet.',
    area: WIDE_LIST,
    hints: [['←→', 'Page'], ['Enter', 'Open'], BACK_HINT],
    items: () => listed.cards.map((card) => itemFor(game, card)),
  });

  function turnBy(step: number): void {
    page = (page + step + pages()) % pages();
    game.whenReady(
      game.ports.bridge.listHistory({ offset: page * CARDS_A_PAGE, count: CARDS_A_PAGE }),
      (loaded) => {
        listed = loaded;
        list.enter?.();
        tellOfDamage(game);
      },
    );
  }

  return {
    ...list,
    enter: () => turnBy(0),
    press: (key) =>
      key.name === 'left' || key.name === 'right'
        ? turnBy(key.name === 'left' ? -1 : 1)
        : list.press(key),
    point: (pointer) =>
      pointer.type === 'wheelUp' || pointer.type === 'wheelDown'
        ? turnBy(pointer.type === 'wheelUp' ? -1 : 1)
        : list.point?.(pointer),
  };
}
