import type { Point } from '../../../holes/shape.ts';
import { circle, disc } from '../../tandy/circle.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { line } from '../../tandy/line.ts';
import { BLACK, GREY, LIGHT_GREEN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { cos, sin } from '../rules/geometry.ts';
import type { Stance } from '../rules/lie.ts';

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
  const at = ([x, y]: Point, shift = 0): Point => [
    Math.round(ball[0] + x + shift),
    Math.round(ball[1] + y),
  ];
  const join = (ink: number, shift: number, ...points: Point[]): void =>
    points.slice(1).forEach((to, index) => {
      line(screen, ...at(points[index] as Point, shift), ...at(to, shift), ink);
    });
  const grip = swung(hands, swing);
  const head = at([neck[0] + 3, neck[1] - 4]);

  for (const [ink, shifts] of [
    [BLACK, [-1, 2]],
    [colour, [0, 1]],
  ] as const) {
    for (const shift of shifts) {
      join(ink, shift, [foot[0] + 4, foot[1]], foot, knee, hip, neck, grip);
      join(
        ink,
        shift,
        [foot[0] - 1, foot[1] + 2],
        [foot[0] - 5, foot[1] + 2],
        [knee[0] - 4, knee[1] + 1],
        hip,
      );
    }
  }
  disc(screen, ...head, 4, BLACK);
  circle(screen, ...head, 4, colour);
  line(screen, head[0] - 3, head[1] - 2, head[0] + 7, head[1], colour);
  join(GREY, 0, grip, swung([-5, 1], swing * 1.15));
  join(WHITE, 0, swung([-5, 1], swing * 1.15), swung([-2, 1], swing * 1.15));
  drawFooting(screen, ball, stance);
}
