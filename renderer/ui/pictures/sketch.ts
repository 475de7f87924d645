import { type Box, distanceBetween, type Point, partWay } from '../../../holes/shape.ts';
import { art, drawArt } from '../../tandy/art.ts';
import { disc } from '../../tandy/circle.ts';
import { type Framebuffer, pset } from '../../tandy/framebuffer.ts';
import { BLACK, BROWN, GREEN, WHITE } from '../../tandy/palette.ts';
import { fillBox } from './page.ts';

// The parts of the small pictures that explain a choice without words.

const BALL = art('..000.. .0###0. 0#f###0 0#####0 0#####0 .0###0. ..000..');
const FLAG = art('fcc... fcccc. fccccc fccc.. f..... f..... f..... f..... f..... f.....');

export function drawLane(screen: Framebuffer, [left, top, right, bottom]: Box): void {
  fillBox(screen, [left, top, right, bottom, 3], BROWN);
  fillBox(screen, [left + 2, top + 2, right - 2, bottom - 2, 2], GREEN);
}

export const drawBall = (screen: Framebuffer, [x, y]: Point, ink: number): void =>
  drawArt(screen, BALL, x - 3, y - 3, { ink });

export function drawCup(screen: Framebuffer, [x, y]: Point, radius: number): void {
  disc(screen, x, y, radius + 1, WHITE, 1);
  disc(screen, x, y, radius, BLACK, 1);
  drawArt(screen, FLAG, x, y - FLAG.length);
}

/** The dotted way that a ball has come, or will go. */
export function drawTrail(screen: Framebuffer, from: Point, to: Point, ink: number): void {
  const dots = Math.round(distanceBetween(from, to) / 4);
  for (let dot = 0; dot <= dots; dot++) {
    const [x, y] = partWay(from, to, dot / dots).map(Math.round) as [number, number];
    pset(screen, x, y, ink);
    pset(screen, x + 1, y, ink);
  }
}
