import type { Look } from '../../core/player.ts';
import { holeNumber, playerAt, type Round, type Turn } from '../../core/round.ts';
import { drawArt } from '../../tandy/art.ts';
import { type Framebuffer, HEIGHT, WIDTH } from '../../tandy/framebuffer.ts';
import { fill } from '../../tandy/line.ts';
import { BLACK, GREY, WHITE } from '../../tandy/palette.ts';
import { print } from '../../tandy/print.ts';
import { drawBadge } from './badges.ts';
import { ICONS } from './icons.ts';
import { drawHead, FOOT } from './page.ts';

export type Status = {
  /** The top row: the hole's number and name, unless there is something to say. */
  readonly title: string;
  readonly par: number;
  readonly player: Look & { readonly name: string };
  readonly strokes: number;
  readonly limit: number | null;
};

export const holeTitle = (number: number, name: string): string => `Hole ${number}  ${name}`;

export function statusOf(round: Round, turn: Turn, limit: number | null): Status {
  const hole = round.course.holes[turn.hole];
  return {
    title: holeTitle(holeNumber(round, turn.hole), String(hole?.name ?? '')),
    par: hole?.par ?? 0,
    player: playerAt(round, turn.seat),
    strokes: turn.strokes,
    limit,
  };
}

/** The two status rows, as every game shows them. */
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
