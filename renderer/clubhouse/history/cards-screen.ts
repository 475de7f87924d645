import { ownCourseName } from '../../core/course-names.ts';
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
import { askForNotices, READING, whenRead } from './reading.ts';

// The two lists of stored cards: all of them, and those that hold a record.

declare module '../../ui/state.ts' {
  interface Routes {
    /** Neither has its list until the history has been read. */
    cards: { page: number; listed?: HistoryPage };
    records: { records?: readonly CourseRecord[] };
  }
}

const CARDS_A_PAGE = 10;

const loadRound: AnswerHandlers['loadRound'] = (_, round) =>
  all(
    round.ok
      ? open({ name: 'card', round: round.value, isStored: true })
      : tell(explain(round.problem)),
    askForNotices,
  );

function cardItem(card: CardSummary): Item {
  const { id, course, startedAt, holes, holesPlayed, winners, players, toPar } = card;
  const [winner] = winners;
  const who = winners.length > 2 ? `${winners.length} players` : listNames(winners);
  const isCutShort = holesPlayed < holes;
  return {
    label: `${dayOf(startedAt)} ${course}`,
    icon: winner ? BADGE_ART[winner.badge] : ICONS.card,
    value: isCutShort ? `${holesPlayed} of ${holes}` : counted(holes, 'hole'),
    note: [
      isCutShort && 'Cut short.',
      `${counted(players, 'player')}.`,
      winner && `Best: ${who}, ${signed(toPar)}.`,
    ]
      .filter(Boolean)
      .join(' '),
    act: call('loadRound', id),
  };
}

const pageCount = (listed: HistoryPage | undefined): number =>
  Math.max(1, Math.ceil((listed?.total ?? 0) / CARDS_A_PAGE));

const turnTo = (page: number): Change =>
  all(
    revise('cards', { page }),
    call('listHistory', { offset: page * CARDS_A_PAGE, count: CARDS_A_PAGE }),
  );

const turnBy = ({ route: { page, listed } }: Here<'cards'>, step: number): Change =>
  turnTo(wrapped(pageCount(listed), page + step));

const cardList = menuScreen<'cards'>(({ route: { page, listed } }) => ({
  title: 'Scorecards',
  aside: listed ? `Page ${page + 1} of ${pageCount(listed)}` : '',
  empty: listed ? 'No round is finished yet.' : READING,
  area: WIDE_AREA,
  hints: [['←→', 'Page'], ['Enter', 'Open'], BACK_HINT],
  items: listed?.cards.map(cardItem) ?? [],
}));

export const cardsScreen = extended(cardList, {
  enter: ({ route }) => turnTo(route.page),
  on: {
    move: (here, move) =>
      isSideways(move.way) ? turnBy(here, directionOf(move.way)) : cardList.on.move?.(here, move),
    scroll: (here, { step }) => turnBy(here, step),
    page: (here, { step }) => turnBy(here, step),
    jump: ({ route }, { to }) =>
      all(
        revise('cards', { cursor: to === 'first' ? 0 : CARDS_A_PAGE - 1 }),
        turnTo(to === 'first' ? 0 : pageCount(route.listed) - 1),
      ),
  },
  answers: {
    loadRound,
    listHistory: ({ route }, read) =>
      whenRead(read, (listed) =>
        // The last page's only card may have been deleted.
        route.page >= pageCount(listed)
          ? turnTo(pageCount(listed) - 1)
          : all(revise('cards', { listed }), givenHere(cardList.enter)),
      ),
  },
});

function recordItem({ state, sports }: Here, record: CourseRecord): Item {
  const { game, own, house, holes, badge, name, total, toPar, startedAt, helped, roundId } = record;
  const course = (own?.id && ownCourseName(state.courses, own.id)) || record.course;
  const isOld = own?.id === null;
  const terms = [...sports[game].houseRules(house), ...(helped ? ['with help'] : [])];
  return {
    label: `${shorten(isOld ? `Old: ${course}` : course, 14)}, ${counted(holes, 'hole')}`,
    icon: BADGE_ART[badge],
    value: `${total} (${signed(toPar)})`,
    note: `${[name, dayOf(startedAt), ...terms].join(', ')}.${isOld ? ' Old layout.' : ''}`,
    act: call('loadRound', roundId),
  };
}

const recordList = menuScreen<'records'>((here) => ({
  title: 'Course records',
  empty: here.route.records ? 'Play a whole round to set a record.' : READING,
  area: WIDE_AREA,
  items: here.route.records?.map((record) => recordItem(here, record)) ?? [],
}));

export const recordsScreen = extended(recordList, {
  enter: () => call('courseRecords'),
  answers: {
    loadRound,
    courseRecords: (_, read) =>
      whenRead(read, (records) => all(revise('records', { records }), givenHere(recordList.enter))),
  },
});
