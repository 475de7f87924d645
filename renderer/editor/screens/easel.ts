import { CLOCK_CYCLE } from '../../../holes/hole.ts';
import { centreOf } from '../../../holes/shape.ts';
import { isMovingPiece } from '../../minigolf/machinery.ts';
import { ballStamp } from '../../minigolf/pictures/ball-sprites.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { createSpriteLayer } from '../../tandy/sprite-layer.ts';
import { drawFoot, type Hint } from '../../ui/pictures/page.ts';
import { boxOf } from '../edits/parts.ts';
import { drawTopBar, type Tool } from '../pictures/bars.ts';
import { drawFindings, drawFlawNotice, parWords } from '../pictures/findings.ts';
import { createLivingBoard } from '../pictures/living-board.ts';
import { drawSelection, type Mode } from '../pictures/selection.ts';
import type { Bench } from './bench.ts';

export type Trimmings = {
  readonly hints: readonly Hint[];
  readonly tools?: readonly Tool[];
  /** Left out while a panel has the arrow keys. */
  readonly mode?: Mode;
};

/** The picture of the bench, which the editor and its panels share. Its machinery runs. */
export type Easel = {
  isMoving(): boolean;
  tick(): void;
  draw(screen: Framebuffer, trimmings: Trimmings): void;
};

export function createEasel(bench: Bench): Easel {
  const drawHole = createLivingBoard(bench.slot.index + 1);
  let clock = 0;
  return {
    isMoving: () => bench.work().hole.pieces.some(isMovingPiece),
    tick() {
      clock = (clock + 1) % CLOCK_CYCLE;
    },
    draw(screen, { hints, tools = [], mode }) {
      const work = bench.work();
      drawHole(screen, work.hole, clock);
      drawFindings(screen, bench.findings());
      createSpriteLayer().stamp(screen, [ballStamp(work.hole.tee)]);
      drawSelection(screen, work, mode);
      if (mode) drawFlawNotice(screen, bench.findings(), centreOf(boxOf(work))[1]);
      drawTopBar(screen, work, parWords(bench.findings()), tools);
      drawFoot(screen, hints);
    },
  };
}
