import type { Badge, Look } from '../../../core/player.ts';
import { type Art, art, drawArt } from '../../../tandy/art.ts';
import type { Framebuffer } from '../../../tandy/framebuffer.ts';
import { HEADS } from './heads.ts';
import { type Arm, type Mood, mannerOf, type Pose } from './moods.ts';

// The animals at twice the detail of their badges, which leaves room for a mood.

export const FACE_SIZE = 16;
export const FIGURE_SIZE = 24;
const EYE_WIDTH = 4;

export function drawFace(
  screen: Framebuffer,
  badge: Badge,
  mood: Mood,
  left: number,
  top: number,
  scale = 1,
): void {
  const { shape, eye, mouth: mouthTop, aside = 0, hasWideMouth } = HEADS[badge];
  const { eyes, mouth, mark = '' } = mannerOf(mood);
  const put = (part: Art, x: number, y: number, mirrored = false): void =>
    drawArt(screen, part, left + x * scale, top + y * scale, { scale, mirrored });
  const eyeFrom = (column: number): Art =>
    art(eyes).map((row) => row.slice(column, column + EYE_WIDTH));
  const lips = hasWideMouth ? art(mouth).map(widen) : art(mouth);
  put(art(shape), 0, 0);
  if (aside === 0) put(art(shape), FACE_SIZE / 2, 0, true);
  put(eyeFrom(0), eye[0] + aside, eye[1]);
  put(eyeFrom(EYE_WIDTH), FACE_SIZE - EYE_WIDTH - eye[0] + aside, eye[1]);
  put(lips, (FACE_SIZE - (lips[0]?.length ?? 0)) / 2 + aside, mouthTop);
  put(art(mark), FACE_SIZE - 3, 0);
}

/** Repeats the two middle pixels. */
function widen(row: string): string {
  const middle = row.length / 2;
  const [before, after] = [row.charAt(middle - 1), row.charAt(middle)];
  return row.slice(0, middle) + before.repeat(2) + after.repeat(2) + row.slice(middle);
}

// In these, `#` is the shirt, `p` a paw and `t` a foot. Each is the left one, with its top row.
const BODY = [
  16,
  '........#### ........#### ........ffff ........#### ........#### ........8888 ........ttt .......tttt',
] as const;
const ARMS: Readonly<Record<Arm, readonly [top: number, art: string]>> = {
  down: [16, '.......# ......## .....### .....pp .....pp'],
  up: [8, 'pp ppp ppp .pp .pp .ppp ..p## ...### ....#### .....### .......#'],
  out: [14, 'p pppp .ppp.### ..pp#### ...p###'],
  toHead: [5, '..ppp .pppp .pp pp pp pp pp ppp .p## ..### ...### ....#### ......##'],
  toChest: [16, '......##.ppp .....###pppp .....##ppp ......##'],
};

const TICKS_A_BEAT = 6;
const SPARKLE = '.e. efe .e.';

/**
 * The whole animal, in a shirt of its player's colour, so many ticks into its mood. With no tick it
 * is at rest. A leap takes it up to four pixels above its square.
 */
export function drawFigure(
  screen: Framebuffer,
  { badge, colour }: Look,
  mood: Mood,
  left: number,
  top: number,
  { scale = 1, tick }: { readonly scale?: number; readonly tick?: number | undefined } = {},
): void {
  const { poses } = mannerOf(mood);
  const beat = tick === undefined ? -1 : Math.floor(tick / TICKS_A_BEAT) % poses.length;
  const { arms, lift = 0, head: [right, down] = [0, 0] } = poses.at(beat) as Pose;
  const [paw = '', foot = ''] = HEADS[badge].limbs;
  const put = ([y, part]: readonly [number, string], side: number): void =>
    drawArt(
      screen,
      art(part.replaceAll('p', paw).replaceAll('t', foot)).map((row) => row.padEnd(12, '.')),
      left + (side * scale * FIGURE_SIZE) / 2,
      top + (y - lift) * scale,
      { scale, ink: colour, mirrored: side === 1 },
    );
  arms.forEach((arm, side) => {
    put(BODY, side);
    put(ARMS[arm], side);
    if (mood === 'thrilled') put([2 + lift - 2 * side, SPARKLE], side);
  });
  drawFace(screen, badge, mood, left + (4 + right) * scale, top + (down - lift) * scale, scale);
}
