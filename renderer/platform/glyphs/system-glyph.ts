import type { GlyphSource } from '../../tandy/font.ts';
import { context2d } from '../page.ts';
import { isColourful, reduceColours } from './reduce-colours.ts';
import { reduceStrokes } from './reduce-strokes.ts';
import type { Specimen } from './specimen.ts';

const FONT_SIZE = 64;
/** Emoji fonts first: some text fonts have colourless emoji of their own. */
const FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif';
/** A comma or a dash is not stretched to fill the square. */
const SMALLEST_SIDE = FONT_SIZE * 0.7;

/** The letter in black, cropped to its ink. */
function drawLarge(letter: string): Specimen {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = FONT_SIZE * 4;
  const pen = context2d(canvas, { willReadFrequently: true });
  pen.font = `${FONT_SIZE}px ${FONTS}`;
  const ink = pen.measureText(letter);
  const inkWidth = ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight;
  const inkHeight = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
  const width = Math.ceil(Math.max(inkWidth, SMALLEST_SIDE));
  const height = Math.ceil(Math.max(inkHeight, SMALLEST_SIDE));
  pen.fillText(
    letter,
    ink.actualBoundingBoxLeft + (width - inkWidth) / 2,
    ink.actualBoundingBoxAscent + (height - inkHeight) / 2,
  );
  return pen.getImageData(0, 0, width, height);
}

/** A letter from the system's fonts, as 8x8 art. */
export const systemGlyph: GlyphSource = (letter) => {
  const specimen = drawLarge(letter);
  const isInNoFont = letter.trim() !== '' && !specimen.data.some(Boolean);
  if (isInNoFont) return undefined;
  return isColourful(specimen) ? reduceColours(specimen) : reduceStrokes(specimen);
};
