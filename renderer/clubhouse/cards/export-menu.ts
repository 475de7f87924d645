import { type BorrowedGlyphs, EXPORT_FORMATS } from '../../core/bridge.ts';
import type { Round } from '../../core/round.ts';
import { encodeText } from '../../core/text-file.ts';
import { dayOf } from '../../core/wording.ts';
import { glyph, hasGlyph, letters } from '../../tandy/font.ts';
import { all, type Change, call, changeSettings, given } from '../../ui/change.ts';
import type { Item } from '../../ui/menus/item.ts';
import { popUpScreen } from '../../ui/menus/menu-screen.ts';
import { back, revise } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { extended } from '../../ui/screen.ts';
import { FILE_ICONS } from './file-icons.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    export: { round: Round };
  }
}

const CHOICES = [...EXPORT_FORMATS, 'round'] as const;
type Choice = (typeof CHOICES)[number];

const ROWS: Readonly<Record<Choice, Item>> = {
  png: { label: 'Picture', value: 'PNG', icon: FILE_ICONS.picture },
  pdf: { label: 'Page to print', value: 'PDF', icon: FILE_ICONS.printer },
  xlsx: { label: 'Excel workbook', value: 'XLSX', icon: FILE_ICONS.workbook },
  csv: { label: 'Spreadsheet', value: 'CSV', icon: ICONS.card },
  txt: { label: 'Plain text', value: 'TXT', icon: FILE_ICONS.text },
  json: { label: 'Card as data', value: 'JSON', icon: FILE_ICONS.data },
  round: { label: 'Round to replay', value: 'JSON', icon: ICONS.eye },
};

/** Only the window has the system's fonts, so it sends along the letters that it borrowed. */
export function glyphsOf({ players, course }: Round): BorrowedGlyphs {
  const names = [course, ...players, ...course.holes].map(({ name }) => String(name));
  return Object.fromEntries(
    names
      .flatMap(letters)
      .filter((letter) => !hasGlyph(letter))
      .map((letter) => [letter, glyph(letter)]),
  );
}

const send = (round: Round, choice: Choice): Change =>
  choice === 'round'
    ? call('saveFile', {
        title: `${round.course.name} round ${dayOf(round.startedAt)}`,
        extension: 'json',
        bytes: encodeText(`${JSON.stringify(round)}\n`),
      })
    : call('exportCard', { round, format: choice, glyphs: glyphsOf(round) });

const menu = popUpScreen<'export'>(({ route: { round } }) => ({
  title: 'Export the card',
  items: CHOICES.map((choice) => ({
    ...ROWS[choice],
    act: given(() => all(changeSettings({ lastExport: choice }), back, send(round, choice))),
  })),
}));

export const exportMenu = extended(menu, {
  enter(here) {
    const last = CHOICES.indexOf(here.state.settings.lastExport as Choice);
    return all(
      revise('export', { cursor: here.route.cursor ?? Math.max(last, 0) }),
      menu.enter?.(here),
    );
  },
});
