import { cardPictures } from '../../renderer/clubhouse/cards/card.ts';
import type { BorrowedGlyphs } from '../../renderer/core/bridge.ts';
import { fail, ok, type Result } from '../../renderer/core/result.ts';
import type { Scorecard } from '../../renderer/core/scorecard.ts';
import { borrowGlyphsFrom } from '../../renderer/tandy/font.ts';
import { encodePng, type Scale } from './encode-png.ts';

/** The smallest whole scale at which 320x200 has the 4:3 shape of the Tandy's monitor. */
const MONITOR_SHAPE: Scale = { x: 5, y: 6 };

export function cardPng(card: Scorecard, glyphs: BorrowedGlyphs): Result<Uint8Array> {
  let missing: string | undefined;
  borrowGlyphsFrom((letter) => {
    const art = glyphs[letter];
    if (!art) missing ??= letter;
    return art;
  });
  try {
    const pages = cardPictures(card);
    return missing === undefined
      ? ok(encodePng(pages, MONITOR_SHAPE))
      : fail({ cause: 'letterNotInFont', letter: missing });
  } finally {
    borrowGlyphsFrom(() => undefined);
  }
}
