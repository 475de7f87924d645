import { explain } from '../../core/explain.ts';
import type { CardSummary, CourseRecord, HistoryPage } from '../../core/history.ts';
import { signed } from '../../core/scorecard.ts';
import { counted, dayOf, listNames } from '../../core/wording.ts';
import { shorten } from '../../tandy/print.ts';
import { all, type Change, call } from '../../ui/change.ts';
import { directionOf, isSideways } from '../../ui/intent.ts';
import { tell } from '../../ui/menus/dialog.ts';
import type { Item } from '../../ui/menus/item.ts';
import { wrapped } from '../../ui/menus/menu.ts';
import { BACK_HINT, menuScreen, WIDE_AREA } from '../../ui/menus/menu-screen.ts';
import { open, revise } from '../../ui/navigation.ts';
import { BADGE_ART } from '../../ui/pictures/badges.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { type AnswerHandlers, extended, givenHere, type Here } from '../../ui/screen.ts';

// The two lists of stored cards: all of them, and those that hold a record.

declare module '../../ui/state.ts' {
  interface Routes {
    cards: { page: number; listed: HistoryPage };
    records: { records: readonly CourseRecord[] };
  }
}

const CARDS_A_PAGE = 10;

/** Damage to an old round is found only when it is read. */
const askAboutDamage = call('takeNotices');

export const CARD_ANSWERS: AnswerHandlers = {
  takeNotices: (_, notices) => all(...notices.map((notice) => tell(explain(notice)))),
};

const loadRound: AnswerHandlers['loadRound'] = (_, round) =>
  all(
    round.ok ? open({ name: 'card', round: round.value }) : tell(explain(round.problem)),
    askAboutDamage,
  );

function cardItem({ id, course, startedAt, holes, winners, players, toPar }: CardSummary): Item {
  const [winner] = winners;
  const who = winners.length > 2 ? `${winners.length} players` : listNames(winners);
  return {
    label: `${dayOf(startedAt)} ${course}`,
    icon: winner ? BADGE_ART[winner.badge] : ICONS.card,
    value: counted(holes, 'hole'),
    note: `${counted(players, 'player')}. Best: ${who}, ${signed(toPar)}.`,
    act: call('loadRound', id),
  };
}

const pageCount = ({ total }: HistoryPage): number => Math.max(1, Math.ceil(total / CARDS_A_PAGE));

function turnBy({ route }: Here<'cards'>, step: number): Change {
  const page = wrapped(pageCount(route.listed), route.page + step);
  return all(
    revise('cards', { page }),
    call('listHistory', { offset: page * CARDS_A_PAGE, count: CARDS_A_PAGE }),
  );
}

const cardList = menuScreen<'cards'>(({ route: { page, listed } }) => ({
  title: 'Scorecards',
  aside: `Page ${page + 1} of ${pageCount(listed)}`,
  empty: 'No round is finished yet.',
  area: WIDE_AREA,
  hints: [['←→', 'Page'], ['Enter', 'Open'], BACK_HINT],
  items: listed.cards.map(cardItem),
}));

export const cardsScreen = extended(cardList, {
  enter: (here) => turnBy(here, 0),
  on: {
    move: (here, move) =>
      isSideways(move.way) ? turnBy(here, directionOf(move.way)) : cardList.on.move?.(here, move),
    scroll: (here, { step }) => turnBy(here, step),
  },
  answers: {
    loadRound,
    listHistory: (_, listed) =>
      all(revise('cards', { listed }), givenHere(cardList.enter), askAboutDamage),
  },
});

function recordItem(record: CourseRecord): Item {
  const { course, holes, badge, name, total, toPar, startedAt, helped, roundId } = record;
  return {
    label: `${shorten(course, 14)}, ${counted(holes, 'hole')}`,
    icon: BADGE_ART[badge],
    value: `${total} (${signed(toPar)})`,
    note: `${name}, ${dayOf(startedAt)}${helped ? ', with help' : ''}`,
    act: call('loadRound', roundId),
  };
}

const recordList = menuScreen<'records'>(({ route }) => ({
  title: 'Course records',
  empty: 'Finish a round to set a record.',
  area: WIDE_AREA,
  items: route.records.map(recordItem),
}));

export const recordsScreen = extended(recordList, {
  enter: () => call('courseRecords'),
  answers: {
    loadRound,
    courseRecords: (_, records) => all(revise('records', { records }), givenHere(recordList.enter)),
  },
});
