import type { Hole, Piece } from '../../holes/hole.ts';
import { MAX_PIECES } from '../../holes/hole.ts';
import { type Box, PLAYGROUND } from '../../holes/shape.ts';
import { between, createRandom, pick, type Random } from '../../renderer/core/random.ts';
import { isMovingPiece } from '../../renderer/minigolf/machinery.ts';
import { looksOf, PIECE_KINDS } from '../../renderer/minigolf/pieces/looks.ts';
import { checkHole } from '../../renderer/minigolf/solver/check-hole.ts';
import { terrainOf } from '../../renderer/minigolf/terrain.ts';
import { inMilliseconds, report } from './measure.ts';

const PERIODS = [9, 16, 45, 144, 240, 720];

/** A piece as the editor makes it, anywhere between the tee's end of the field and the cup's. */
function anyPiece(random: Random, kind: Piece['kind'], side: number): Piece {
  const anyBox = (): Box => {
    const [left, top] = [between(random, 40, 280 - side), between(random, 16, 184 - side)];
    return [left, top, left + side - 1, top + side - 1];
  };
  const { create, handles } = looksOf({ kind }).controls;
  const made = create({ way: 'x', onward: 0, span: side, sized: anyBox });
  const piece = handles.reduce((moved, handle) => handle.withBox(moved, anyBox()), made);
  const timing = { period: pick(random, PERIODS), phase: between(random, 0, 719) };
  return isMovingPiece(piece) ? ({ ...piece, ...timing } as Piece) : piece;
}

/** Checks holes with the most pieces allowed, all of one kind: small and apart, then large and heaped. */
export function benchCrowded(kinds: readonly string[]): void {
  for (const kind of PIECE_KINDS.filter((one) => kinds.length === 0 || kinds.includes(one))) {
    const figures = [6, 24].map((side) => {
      const random = createRandom(side);
      const pieces = Array.from({ length: MAX_PIECES }, () => anyPiece(random, kind, side));
      const hole: Hole = {
        name: kind,
        tee: [20, 100],
        cup: [300, 100],
        field: [PLAYGROUND],
        pieces,
      };
      const start = performance.now();
      const { flaw } = checkHole(terrainOf(hole, 'plain'));
      return `${inMilliseconds(performance.now() - start)} (${flaw?.cause ?? 'fair'})`;
    });
    report(`${MAX_PIECES} of ${kind}`, figures.join(', '));
  }
}
