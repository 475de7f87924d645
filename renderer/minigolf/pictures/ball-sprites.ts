import type { Point } from '../../../holes/shape.ts';
import { drawArt } from '../../tandy/art.ts';
import { circle } from '../../tandy/circle.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Sprite } from '../../tandy/get-put.ts';
import { line } from '../../tandy/line.ts';
import { LIGHT_GREEN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { drawSprite, edged, type Stamp } from '../../tandy/sprite-layer.ts';
import { printNarrow } from '../../ui/pictures/figures.ts';
import { along } from '../angles.ts';

// Every sprite keeps its colours and has a black edge, so that it shows on any ground.
export const PLAIN_BALL = YELLOW;
const AIM_INK = WHITE;
const GUIDE_INK = LIGHT_GREEN;

const ARROW_TIP = 17;

const drawn = (size: number, draw: (screen: Framebuffer) => void): Sprite =>
  edged(drawSprite(size, size, draw));

const fromArt = (rows: string, ink: number): Sprite => {
  const art = rows.split(' ');
  return drawn(art.length, (screen) => drawArt(screen, art, 0, 0, { ink }));
};

const centred = (sprite: Sprite, [x, y]: Point): Stamp => ({
  sprite,
  x: x - (sprite.width >> 1),
  y: y - (sprite.height >> 1),
  keepsColours: true,
});

const BALL_ART = {
  gone: '.',
  speck: '#',
  small: '.#. ### .#.',
  whole: '.###. ##### ##### ##### .###.',
  /** In Bumper balls, for one that others roll through. */
  hollow: '.###. ##.## #...# ##.## .###.',
} as const;
export type BallShape = keyof typeof BALL_ART;

const balls = new Map<string, Sprite>();

export function ballStamp(
  at: Point,
  shape: BallShape = 'whole',
  colour: number = PLAIN_BALL,
): Stamp {
  const sprite = balls.get(shape + colour) ?? fromArt(BALL_ART[shape], colour);
  balls.set(shape + colour, sprite);
  return centred(sprite, at);
}

const AIM_DOT = fromArt('#', AIM_INK);
const GUIDE_DOT = fromArt('#', GUIDE_INK);

export const guideDot = (at: Point): Stamp => centred(GUIDE_DOT, at);

const DIGITS = Array.from({ length: 10 }, (_, digit) =>
  drawn(7, (screen) => printNarrow(screen, `${digit}`, 3.5, 0, GUIDE_INK)),
);

export const digitStamp = (digit: number, at: Point): Stamp => centred(DIGITS[digit] as Sprite, at);

export const rippleStamp = (at: Point, radius: number): Stamp =>
  centred(
    drawn(2 * radius + 1, (screen) => circle(screen, radius, radius, radius, AIM_INK, 0.7)),
    at,
  );

function drawArrow(screen: Framebuffer, angle: number): void {
  const centre: Point = [ARROW_TIP, ARROW_TIP];
  const tip = along(centre, angle, ARROW_TIP);
  line(screen, ...along(centre, angle, 5), ...tip, AIM_INK);
  for (let barb = -30; barb <= 30; barb += 6)
    line(screen, ...tip, ...along(tip, angle + 180 + barb, 5), AIM_INK);
}

export const AIM_LENGTH = 48;

/** The arrow, then dots out to where a single degree shows. */
export function arrowStamps(from: Point, angle: number): Stamp[] {
  const arrow = drawn(2 * ARROW_TIP + 1, (screen) => drawArrow(screen, angle));
  const dots = [20, 24, 28, 32, 36, 40, 44, AIM_LENGTH].map((distance) =>
    centred(AIM_DOT, along(from, angle, distance)),
  );
  return [centred(arrow, from), ...dots];
}
