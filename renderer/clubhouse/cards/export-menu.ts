import {
  type BorrowedGlyphs,
  type Delivery,
  EXPORT_FORMATS,
  type ExportFormat,
} from '../../core/bridge.ts';
import { describeDestination, explain } from '../../core/explain.ts';
import type { Round } from '../../core/round.ts';
import { encodeText } from '../../core/text-file.ts';
import { dayOf } from '../../core/wording.ts';
import { glyph, hasGlyph, letters } from '../../tandy/font.ts';
import type { Game } from '../../ui/game.ts';
import { tell } from '../../ui/menus/dialog.ts';
import { popUpScreen } from '../../ui/menus/menu-screen.ts';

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

/** Says where a file went, or why it did not. Cancelling needs no word. */
export function reportDelivery(game: Game, delivery: Promise<Delivery>): void {
  void delivery.then((result) => {
    if (!result.ok) tell(game, explain(result.problem));
    else if (result.value !== null) tell(game, `Saved as\n${describeDestination(result.value)}`);
  });
}

export function offerExport(game: Game, round: Round): void {
  const { bridge } = game.ports;
  const send = (deliver: () => Promise<Delivery>) => (): void => {
    game.back();
    reportDelivery(game, deliver());
  };
  const title = `${round.course.name} round ${dayOf(round.startedAt)}`;
  game.open(
    popUpScreen(game, 'Export the card', [
      ...EXPORT_FORMATS.map((format) => ({
        label: FORMAT_NAMES[format],
        value: format.toUpperCase(),
        act: send(() => bridge.exportCard({ round, format, glyphs: glyphsOf(round) })),
      })),
      {
        label: 'Round to replay',
        value: 'JSON',
        act: send(() =>
          bridge.saveFile({
            title,
            extension: 'json',
            bytes: encodeText(`${JSON.stringify(round)}\n`),
          }),
        ),
      },
    ]),
  );
}
