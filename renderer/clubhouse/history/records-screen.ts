import type { CourseRecord } from '../../core/history.ts';
import { signed } from '../../core/scorecard.ts';
import { counted, dayOf } from '../../core/wording.ts';
import { shorten } from '../../tandy/print.ts';
import type { Game } from '../../ui/game.ts';
import { menuScreen } from '../../ui/menus/menu-screen.ts';
import { BADGE_ART } from '../../ui/pictures/badges.ts';
import type { Screen } from '../../ui/screen.ts';
import { openStoredCard, WIDE_LIST } from './cards-screen.ts';

export function recordsScreen(game: Game): Screen {
  let records: readonly CourseRecord[] = [];
  const list = menuScreen(game, {
    title: 'Course records',
    empty: 'Finish a round to set a record.',
    area: WIDE_LIST,
    items: () =>
      records.map(({ course, holes, badge, name, total, toPar, startedAt, helped, roundId }) => ({
        label: `${shorten(course, 14)}, ${counted(holes, 'hole')}`,
        icon: BADGE_ART[badge],
        value: `${total} (${signed(toPar)})`,
        note: `${name}, ${dayOf(startedAt)}${helped ? ', with help' : ''}`,
        act: () => openStoredCard(game, roundId),
      })),
  });
  return {
    ...list,
    enter: () =>
      game.whenReady(game.ports.bridge.courseRecords(), (loaded) => {
        records = loaded;
        list.enter?.();
      }),
  };
}
