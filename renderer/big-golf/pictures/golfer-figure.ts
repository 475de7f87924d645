import type { Point } from '../../../holes/shape.ts';
import { circle } from '../../tandy/circle.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { line } from '../../tandy/line.ts';
import { BLACK, GREY, LIGHT_GREEN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { cos, sin } from '../rules/geometry.ts';
import type { Stance } from '../rules/lie.ts';
import { VIEW } from './camera.ts';
import { penFor } from './pen.ts';

/** Pixels from the ball. A putter stands close and bends over it; in sand the feet dig in wide. */
type Pose = Readonly<Record<'foot' | 'knee' | 'hip' | 'neck' | 'hands', Point>>;

const POSES: Readonly<Record<Stance, Pose>> = {
  normal: { foot: [-24, 2], knee: [-22, -8], hip: [-27, -17], neck: [-20, -31], hands: [-15, -16] },
  rough: { foot: [-22, 2], knee: [-18, -7], hip: [-26, -14], neck: [-17, -27], hands: [-12, -13] },
  putting: {
    foot: [-20, 2],
    knee: [-19, -8],
    hip: [-25, -16],
    neck: [-14, -24],
    hands: [-10, -13],
  },
  sand: { foot: [-25, 3], knee: [-18, -4], hip: [-28, -10], neck: [-19, -24], hands: [-13, -11] },
};

function drawFooting(screen: Framebuffer, [x, y]: Point, stance: Stance): void {
  for (let tuft = -32; tuft <= 10; tuft += 7) {
    if (stance === 'sand') circle(screen, x + tuft, y + 5, 3, YELLOW, 0.3);
    if (stance !== 'rough') continue;
    for (const lean of [-2, 0, 2])
      line(screen, x + tuft, y + 5, x + tuft + lean, y - 1 + Math.abs(lean), LIGHT_GREEN);
  }
}

/** A line through some points, in pixels from the ball. */
type Part = readonly [colour: number, radius: number, ...points: Point[]];

/** The black that is cleared all round the golfer, as some players are the colour of the ground. */
const RIM = 2;

/** `swing` is the degrees by which the arms have gone up from the ball. */
export function drawGolfer(
  screen: Framebuffer,
  ball: Point,
  stance: Stance,
  colour: number,
  swing: number,
): void {
  const { foot, knee, hip, neck, hands } = POSES[stance];
  const swung = ([x, y]: Point, degrees: number): Point => [
    neck[0] + (x - neck[0]) * cos(degrees) - (y - neck[1]) * sin(degrees),
    neck[1] + (x - neck[0]) * sin(degrees) + (y - neck[1]) * cos(degrees),
  ];
  const beside = ([x, y]: Point, right: number, down: number): Point => [x + right, y + down];
  const pen = penFor(screen, VIEW);
  const draw = ([ink, radius, ...points]: Part): void =>
    points.slice(1).forEach((to, index) => {
      pen.thickLine(beside(ball, ...(points[index] as Point)), beside(ball, ...to), radius, ink);
    });

  const [grip, heel] = [swung(hands, swing), swung([-7, 1], swing * 1.15)];
  const head = beside(neck, 3, -6);
  const club: Part[] = [
    [GREY, 0, grip, heel],
    [WHITE, 0, heel, swung([-4, 1], swing * 1.15)],
  ];
  // No ground is white, so the trousers and the face show whatever the shirt's colour.
  const body: Part[] = [
    [WHITE, 1, beside(foot, -3, 2), beside(foot, -6, 2), beside(knee, -5, 1), hip],
    [WHITE, 1, beside(foot, 4, 0), beside(foot, 1, 0), beside(knee, 1, 0), hip],
    [colour, 2, beside(hip, 0, -1), beside(neck, 0, 1)],
    [colour, 1, neck, grip],
    [WHITE, 4, head, head],
    [BLACK, 3, head, head],
    [colour, 1, beside(head, -3, -2), beside(head, 0, -3), beside(head, 3, -2)],
    [colour, 0, beside(head, -4, -1), beside(head, 8, -1)],
  ];

  drawFooting(screen, [Math.round(ball[0]), Math.round(ball[1])], stance);
  for (const [, , ...points] of club) draw([BLACK, 1, ...points]);
  for (const [, radius, ...points] of body) draw([BLACK, radius + RIM, ...points]);
  for (const part of [...club, ...body]) draw(part);
}
