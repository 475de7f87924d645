import { cupsOf } from '../../../holes/hole.ts';
import type { Trail } from '../../core/keepsake.ts';
import { judgeTake } from '../../core/referee.ts';
import type { Spot } from '../../core/round.ts';
import { looksAt } from '../../minigolf/happenings.ts';
import { drawField } from '../../minigolf/pictures/board/draw-field.ts';
import { createZones, mapZones, SHADOW } from '../../minigolf/pictures/board/zones.ts';
import { drawMachinery, drawStillPieces } from '../../minigolf/pictures/draw-pieces.ts';
import { knockable, lieOf, MINIGOLF } from '../../minigolf/referee.ts';
import type { Run } from '../../minigolf/trace.ts';
import { cls, createFramebuffer, HEIGHT, point, WIDTH } from '../../tandy/framebuffer.ts';
import { BLUE } from '../../tandy/palette.ts';
import { cornersOf, type Sketcher } from './sketcher.ts';

/** The sixteen colours, faded, so that they take little ink and the trails stand out. */
const TINTS = [
  0x8c8ca4, 0xeef3ff, 0x8fd48f, 0x8fd4d8, 0xd88f8f, 0xd49ad4, 0xd8ac80, 0xd4d4dc, 0xaaaab8,
  0xb4c4ff, 0xc4f4bc, 0xc8f4fc, 0xffb8b0, 0xffc8f8, 0xfcf0a0, 0xffffff,
];

function trailOf({ from, steps, end, outcome }: Run, seat: number): Trail {
  let line: Spot[] = [[...from]];
  const lines = [line];
  const flights: Spot[][] = [];
  /** The steps since anything last happened. A bounce is a corner, however slight. */
  let stretch: Spot[] = [];
  steps.forEach(({ x, y, happening }, index) => {
    const [start, travel] = [line.at(-1) as Spot, looksAt(steps[index - 1])?.travel];
    if (travel) {
      // Only a ball in the air casts a shadow. One in a pipe is out of sight.
      if (travel(start, [x, y], 0.5).shadow) flights.push([start, [x, y]]);
      line = [[x, y]];
      lines.push(line);
      return;
    }
    stretch.push([x, y]);
    if (!happening && index < steps.length - 1) return;
    line.push(...cornersOf([start, ...stretch]).slice(1));
    stretch = [];
  });
  if (outcome === 'holed') line.push([...end]);
  return { seat, lines, flights, ending: outcome === 'returned' ? 'lost' : outcome };
}

export const MINIGOLF_SKETCHER: Sketcher = {
  hole(round, index) {
    const { hole } = lieOf(round, { hole: index, seat: 0, strokes: 0, ball: null }).terrain;
    const [board, zones] = [createFramebuffer(), createZones()];
    mapZones(zones, hole);
    const unshaded = zones.map((zone) => (zone === SHADOW ? 0 : zone));
    cls(board, BLUE);
    drawField(board, hole, unshaded);
    drawStillPieces(board, hole);
    drawMachinery(board, hole, 0);
    const art = Array.from({ length: HEIGHT }, (_, y) => {
      let row = '';
      for (let x = 0; x < WIDTH; x++) {
        const colour = point(board, x, y);
        // A piece may reach past the boards.
        row += colour === BLUE && !unshaded[y * WIDTH + x] ? '.' : colour.toString(16);
      }
      return row;
    });
    const cups = cupsOf(hole).map((cup): Spot => [...cup]);
    return { name: hole.name, art, tints: TINTS, tee: [...hole.tee], cups };
  },
  trails(take) {
    const traced = judgeTake(MINIGOLF, take).path.trace();
    const knocked = knockable(take.round, take.turn).flatMap(({ seat }, index) => {
      const run = traced.others[index];
      return run?.wasKnocked ? trailOf(run, seat) : [];
    });
    return [trailOf(traced, take.turn.seat), ...knocked];
  },
};
