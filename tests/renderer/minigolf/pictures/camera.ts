import { ballStamp } from '../../../../renderer/minigolf/pictures/ball-sprites.ts';
import { drawBoard } from '../../../../renderer/minigolf/pictures/board/draw-board.ts';
import { drawMachinery } from '../../../../renderer/minigolf/pictures/draw-pieces.ts';
import { createFramebuffer, toPixels } from '../../../../renderer/tandy/framebuffer.ts';

export const holeWith = (...pieces) => ({
  name: 'Test',
  tee: [60, 100],
  cup: [280, 150],
  field: [[20, 30, 299, 170]],
  pieces,
});

/** Gives the hole's picture at any tick. */
export function cameraOn(hole) {
  const board = createFramebuffer();
  drawBoard(board, hole, 1);
  return (clock, upset) => {
    const screen = board.slice();
    drawMachinery(screen, hole, clock, upset);
    return screen;
  };
}

export const isSame = (a, b) => Buffer.compare(a, b) === 0;
export const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

export function pointsThat(screen, passes) {
  const found = [];
  toPixels(screen).forEach((colour, place) => {
    if (passes(colour, place)) found.push([place % 320, Math.floor(place / 320)]);
  });
  return found;
}

export function changedPoints(before, after) {
  const pixels = toPixels(before);
  return pointsThat(after, (colour, place) => colour !== pixels[place]);
}

export const stampsIn = ({ ball, stamps = [] }) =>
  ball ? [...stamps, ballStamp(ball.at, ball.shape)] : stamps;
