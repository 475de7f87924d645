import type { Point } from '../../../holes/shape.ts';
import { drawArt } from '../../tandy/art.ts';
import { circle } from '../../tandy/circle.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Sprite } from '../../tandy/get-put.ts';
import { line } from '../../tandy/line.ts';
import { BLUE, LIGHT_GREEN, WHITE, YELLOW } from '../../tandy/palette.ts';
import { drawSprite, type Stamp } from '../../tandy/sprite-layer.ts';
import { printNarrow } from '../../ui/pictures/figures.ts';
import { along } from '../angles.ts';

// A sprite holds its colour XOR the field's, so that on the field it shows as that colour.
const BALL_INK = YELLOW ^ BLUE;
const AIM_INK = WHITE ^ BLUE;
const GUIDE_INK = LIGHT_GREEN ^ BLUE;

const ARROW_TIP = 17;

const fromArt = (rows: string, ink: number): Sprite => {
  const art = rows.split(' ');
  return drawSprite(art.length, art.length, (screen) => drawArt(screen, art, 0, 0, { ink }));
};

const centred = (sprite: Sprite, [x, y]: Point): Stamp => ({
  sprite,
  x: x - (sprite.width >> 1),
  y: y - (sprite.height >> 1),
});

/** By size: gone, sinking, sinking less, whole. */
const BALLS = ['.', '#', '.#. ### .#.', '.###. ##### ##### ##### .###.'].map((rows) =>
  fromArt(rows, BALL_INK),
);
export const WHOLE_BALL = 3;

export const ballStamp = (at: Point, size: number = WHOLE_BALL): Stamp =>
  centred(BALLS[size] as Sprite, at);

const AIM_DOT = fromArt('#', AIM_INK);
const GUIDE_DOT = fromArt('#', GUIDE_INK);

export const guideDot = (at: Point): Stamp => centred(GUIDE_DOT, at);

const DIGITS = Array.from({ length: 10 }, (_, digit) =>
  drawSprite(7, 7, (screen) => printNarrow(screen, `${digit}`, 3.5, 0, GUIDE_INK)),
);

export const digitStamp = (digit: number, at: Point): Stamp => centred(DIGITS[digit] as Sprite, at);

export const rippleStamp = (at: Point, radius: number): Stamp =>
  centred(
    drawSprite(2 * radius + 1, 2 * radius + 1, (screen) =>
      circle(screen, radius, radius, radius, AIM_INK, 0.7),
    ),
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
  const arrow = drawSprite(2 * ARROW_TIP + 1, 2 * ARROW_TIP + 1, (screen) =>
    drawArrow(screen, angle),
  );
  const dots = [20, 24, 28, 32, 36, 40, 44, AIM_LENGTH].map((distance) =>
    centred(AIM_DOT, along(from, angle, distance)),
  );
  return [centred(arrow, from), ...dots];
}
