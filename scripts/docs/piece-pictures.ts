// Draws the pictures in docs/pieces.md with the game's own painters. Run it from the project's root:
// node scripts/tasks.js run scripts/docs/piece-pictures.ts
import { mkdirSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import type { Hole, Piece, PieceKind } from '../../holes/hole.ts';
import { BRICK, GOLD, HEDGE, PLUM, STONE } from '../../holes/paints.ts';
import { type Box, heightOf, widthOf } from '../../holes/shape.ts';
import { drawBoard } from '../../renderer/minigolf/pictures/board/draw-board.ts';
import { drawMachinery } from '../../renderer/minigolf/pictures/machinery/draw-machinery.ts';
import type { Touch } from '../../renderer/minigolf/pictures/machinery/touch.ts';
import { createFramebuffer, type Framebuffer, point } from '../../renderer/tandy/framebuffer.ts';
import { PALETTE } from '../../renderer/tandy/palette.ts';

const FOLDER = 'docs/images';
const CROP: Box = [112, 48, 207, 141];
/** Image pixels to a screen pixel, and screen pixels between two frames. */
const [SCALE, GUTTER] = [2, 2];
const period = 360;

/** Some pieces, and the ticks to show side by side. A touch shows in the last frame. */
type Study = {
  readonly pieces: Piece[];
  readonly ticks: readonly number[];
  readonly touch?: Touch;
};

const STUDIES: Record<PieceKind, Study> = {
  block: {
    pieces: [
      { kind: 'block', box: [124, 72, 143, 95], colour: BRICK },
      { kind: 'block', box: [124, 106, 159, 119], colour: HEDGE },
      { kind: 'block', box: [172, 78, 195, 99, 12], colour: GOLD },
      { kind: 'block', box: [176, 110, 195, 127], colour: STONE },
    ],
    ticks: [0],
  },
  sand: {
    pieces: [{ kind: 'sand', box: [130, 80, 195, 119, 18] }],
    ticks: [0, 0],
    touch: { kind: 'sand', at: [130, 100], age: 9 },
  },
  water: { pieces: [{ kind: 'water', box: [124, 80, 195, 119, 18] }], ticks: [0, 60] },
  slope: {
    pieces: [
      { kind: 'slope', box: [124, 68, 159, 131], down: 180, colour: PLUM },
      { kind: 'slope', box: [160, 68, 195, 131], down: 0 },
    ],
    ticks: [0, 30],
  },
  bumper: {
    pieces: [
      { kind: 'bumper', box: [150, 80, 170, 100, 10] },
      { kind: 'bumper', box: [136, 114, 184, 122, 4], colour: PLUM },
    ],
    ticks: [0, 0],
    touch: { kind: 'bumper', at: [147, 90], age: 2 },
  },
  pipe: {
    pieces: [
      { kind: 'pipe', from: [126, 86], to: [192, 86], out: 0 },
      { kind: 'pipe', from: [126, 114], to: [188, 114] },
    ],
    ticks: [12],
  },
  windmill: {
    pieces: [{ kind: 'windmill', box: [144, 68, 176, 131], gap: 22, period }],
    ticks: [108, 288],
  },
  drawbridge: {
    pieces: [{ kind: 'drawbridge', box: [140, 68, 179, 131], gap: 24, period }],
    ticks: [60, 210, 288],
  },
  roulette: { pieces: [{ kind: 'roulette', box: [134, 74, 184, 124], period }], ticks: [0, 120] },
  bear: { pieces: [{ kind: 'bear', box: [116, 92, 203, 108], period }], ticks: [60, 220] },
};

function framesOf({ pieces, ticks, touch }: Study): Framebuffer[] {
  const hole: Hole = {
    name: '',
    tee: [30, 100],
    cup: [290, 100],
    field: [[10, 68, 309, 131]],
    pieces,
  };
  return ticks.map((tick, index) => {
    const screen = createFramebuffer();
    drawBoard(screen, hole, 1);
    drawMachinery(screen, hole, tick, {
      touches: touch && index === ticks.length - 1 ? [touch] : [],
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
for (const [kind, study] of Object.entries(STUDIES))
  writeFileSync(`${FOLDER}/piece-${kind}.png`, stripOf(framesOf(study)));
