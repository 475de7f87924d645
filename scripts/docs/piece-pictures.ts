// Draws the pictures in docs/pieces.md with the game's own painters. Run it from the project's root:
// node scripts/tasks.js run scripts/docs/piece-pictures.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import type { Hole } from '../../holes/hole.ts';
import { type Box, heightOf, widthOf } from '../../holes/shape.ts';
import { drawBoard } from '../../renderer/minigolf/pictures/board/draw-board.ts';
import { drawMachinery } from '../../renderer/minigolf/pictures/draw-pieces.ts';
import { looksOf, PIECE_KINDS } from '../../renderer/minigolf/pieces/looks.ts';
import type { Study } from '../../renderer/minigolf/pieces/piece-looks.ts';
import { createFramebuffer, type Framebuffer, point } from '../../renderer/tandy/framebuffer.ts';
import { PALETTE } from '../../renderer/tandy/palette.ts';

const FOLDER = 'docs/images';
const CROP: Box = [112, 48, 207, 141];
/** Image pixels to a screen pixel, and screen pixels between two frames. */
const [SCALE, GUTTER] = [2, 2];

function framesOf({ pieces, setting = [], ticks, touch }: Study): Framebuffer[] {
  const hole: Hole = {
    name: '',
    tee: [30, 100],
    cup: [290, 100],
    field: [[10, 68, 309, 131]],
    pieces: [...setting, ...pieces],
  };
  return ticks.map((tick, index) => {
    const screen = createFramebuffer();
    drawBoard(screen, hole, 1);
    drawMachinery(screen, hole, tick, {
      touches: touch && index === ticks.length - 1 ? [{ ...touch, struckFrom: hole.tee }] : [],
    });
    return screen;
  });
}

function stripOf(frames: readonly Framebuffer[]): Uint8Array {
  const pitch = widthOf(CROP) + GUTTER;
  const [width, height] = [SCALE * (frames.length * pitch - GUTTER), SCALE * heightOf(CROP)];
  const data = new Uint8Array(width * height).map((_, place) => {
    const [x, y] = [Math.floor((place % width) / SCALE), Math.floor(place / width / SCALE)];
    const frame = frames[Math.floor(x / pitch)];
    return frame && x % pitch < widthOf(CROP)
      ? point(frame, CROP[0] + (x % pitch), CROP[1] + y)
      : 0;
  });
  return encode({ width, height, data, channels: 1, palette: PALETTE.map((rgb) => [...rgb]) });
}

mkdirSync(FOLDER, { recursive: true });
for (const kind of PIECE_KINDS)
  writeFileSync(`${FOLDER}/piece-${kind}.png`, stripOf(framesOf(looksOf({ kind }).study)));
