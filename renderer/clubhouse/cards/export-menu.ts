import {
  type BorrowedGlyphs,
  type Delivery,
  type Destination,
  EXPORT_FORMATS,
  type ExportFormat,
} from '../../core/bridge.ts';
import { explain } from '../../core/explain.ts';
import type { Round } from '../../core/round.ts';
import { encodeText } from '../../core/text-file.ts';
import { dayOf } from '../../core/wording.ts';
import { glyph, hasGlyph, letters } from '../../tandy/font.ts';
import { all, type Change, call, given, type MaybeChange } from '../../ui/change.ts';
import { tell } from '../../ui/menus/dialog.ts';
import { popUpScreen } from '../../ui/menus/menu-screen.ts';
import { back } from '../../ui/navigation.ts';
import type { AnswerHandlers } from '../../ui/screen.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    export: { round: Round };
  }
}

const FORMAT_NAMES: Readonly<Record<ExportFormat, string>> = {
  csv: 'Spreadsheet',
  txt: 'Plain text',
  json: 'Card as data',
  png: 'Picture',
  pdf: 'Page to print',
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

const exportCard = (round: Round, format: ExportFormat): Change =>
  given(() => call('exportCard', { round, format, glyphs: glyphsOf(round) }));

const exportRound = (round: Round): Change =>
  given(() =>
    call('saveFile', {
      title: `${round.course.name} round ${dayOf(round.startedAt)}`,
      extension: 'json',
      bytes: encodeText(`${JSON.stringify(round)}\n`),
    }),
  );

export const exportMenu = popUpScreen<'export'>(({ route: { round } }) => ({
  title: 'Export the card',
  items: [
    ...EXPORT_FORMATS.map((format) => ({
      label: FORMAT_NAMES[format],
      value: format.toUpperCase(),
      act: all(back, exportCard(round, format)),
    })),
    { label: 'Round to replay', value: 'JSON', act: all(back, exportRound(round)) },
  ],
}));

/** A browser never tells the page whether a file reached the disk, so there it is only sent. */
function describe(destination: Destination): string {
  switch (destination.to) {
    case 'disk':
      return `Saved as\n${destination.path}`;
    case 'downloads':
      return `Sent to your browser's downloads as\n${destination.name}`;
    case 'printWindow':
      return "Sent to your browser's print window. Print it there, or save it as a PDF.";
  }
}

/** Says where a file went, or why it did not. Cancelling needs no word. */
const report = (delivery: Delivery): MaybeChange =>
  delivery.ok
    ? delivery.value !== null && tell(describe(delivery.value))
    : tell(explain(delivery.problem));

export const DELIVERY_ANSWERS: AnswerHandlers = {
  gif: (_, file) => call('saveFile', file),
  exportCard: (_, delivery) => report(delivery),
  saveFile: (_, delivery) => report(delivery),
};
