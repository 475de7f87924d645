import type { BorrowedGlyphs, ExportFormat } from '../../renderer/core/bridge.ts';
import { ok, type Result } from '../../renderer/core/result.ts';
import type { Round } from '../../renderer/core/round.ts';
import { scorecardOf } from '../../renderer/core/scorecard.ts';
import { encodeText } from '../../renderer/core/text-file.ts';
import { cardCsv } from './card-csv.ts';
import { cardJson } from './card-json.ts';
import { cardPng } from './card-png.ts';
import { cardText } from './card-text.ts';

/** A PDF is printed from `cardHtml`, which takes a browser. */
export type WindowlessFormat = Exclude<ExportFormat, 'pdf'>;

export function renderCard(
  round: Round,
  format: WindowlessFormat,
  glyphs: BorrowedGlyphs = {},
): Result<Uint8Array> {
  switch (format) {
    case 'csv':
      return ok(encodeText(cardCsv(scorecardOf(round))));
    case 'txt':
      return ok(encodeText(cardText(scorecardOf(round))));
    case 'json':
      return ok(encodeText(cardJson(round)));
    case 'png':
      return cardPng(scorecardOf(round), glyphs);
  }
}
