import type { Look } from '../../core/player.ts';
import { playerAt, type Round, type Turn } from '../../core/round.ts';
import { POWERS } from '../../minigolf/stroke.ts';
import { drawArt } from '../../tandy/art.ts';
import { type Framebuffer, HEIGHT, WIDTH } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK, GREY, LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { drawBadge } from './badges.ts';
import { printNarrow } from './figures.ts';
import { ICONS } from './icons.ts';
import { drawHead, FOOT, fillBox } from './page.ts';

export type Status = {
  /** The top row: the hole's number and name, unless there is something to say. */
  readonly title: string;
  readonly par: number;
  readonly player: Look & { readonly name: string };
  readonly strokes: number;
  readonly limit: number | null;
  /** The digit that was struck or is advised. */
  readonly power?: number | undefined;
};

export const holeTitle = (number: number, name: string): string => `Hole ${number}  ${name}`;

export function statusOf(round: Round, turn: Turn, limit: number | null): Status {
  const hole = round.course.holes[turn.hole];
  return {
    title: holeTitle(round.firstHole + turn.hole, String(hole?.name ?? '')),
    par: hole?.par ?? 0,
    player: playerAt(round, turn.seat),
    strokes: turn.strokes,
    limit,
  };
}

export function drawPowerBars(screen: Framebuffer, lit?: number): void {
  for (const power of POWERS) {
    const left = 170 + power * 15;
    const colour = power <= 3 ? LIGHT_GREEN : power <= 6 ? YELLOW : LIGHT_RED;
    if (power === lit) fillBox(screen, [left - 1, FOOT + 5, left + 7, HEIGHT - 2, 2], WHITE);
    printNarrow(screen, `${power}`, left + 3.5, FOOT + 7, power === lit ? BLACK : GREY);
    fill(screen, left + 8, HEIGHT - 2 - Math.round(power * 1.45), left + 11, HEIGHT - 3, colour);
  }
}

/** The two status rows, less the bars: both games show these. */
export function drawTurnRows(
  screen: Framebuffer,
  { title, par, player, strokes, limit }: Status,
): void {
  drawHead(screen, title, `Par ${par}`);
  fill(screen, 0, FOOT, WIDTH - 1, HEIGHT - 1, BLACK);
  drawBadge(screen, player.badge, 2, FOOT, 2);
  print(screen, player.name, 22, FOOT + 5, player.colour);
  drawArt(screen, ICONS.ball, 124, FOOT + 5);
  const end = print(screen, `${strokes}`, 133, FOOT + 5, WHITE);
  if (limit !== null) print(screen, `/${limit}`, end, FOOT + 5, GREY);
}

export const statusPainter =
  (status: Status) =>
  (screen: Framebuffer): void => {
    drawTurnRows(screen, status);
    drawPowerBars(screen, status.power);
  };
