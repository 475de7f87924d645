import { type Box, covers, type Point } from '../../../holes/shape.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Device, Place } from '../../ui/intent.ts';
import { deviceOn } from '../../ui/pictures/caps.ts';
import { drawHints, FOOT, type Hint } from '../../ui/pictures/page.ts';
import type { Stage } from '../rules/shot.ts';

// The controls in the foot of a shot, one on each side of the power bar.

export const STEERING_AT: Point = [204, FOOT + 5];

/** The arrows. While the bar runs there is nothing to steer, but there is a way back. */
export const steeringHints = (stage: Stage, device: Device): Hint[] =>
  stage === 'power' ? [['Esc', device === 'pointer' ? 'Back' : '']] : [['←→', '']];

const GO_ON: Box = [248, FOOT, 319, 199];
const GO_ON_WORDS: Readonly<Record<Stage, string>> = { club: 'Aim', aim: 'Swing', power: 'Stop!' };

/** A click that overshoots the corner of the picture still counts. */
export const isOnGoOn = ({ x, y }: Place): boolean =>
  covers(GO_ON, Math.min(x, GO_ON[2]), Math.min(y, GO_ON[3]));

export function drawControls(screen: Framebuffer, stage: Stage): void {
  const device = deviceOn(screen);
  const [middle, y] = STEERING_AT;
  const words = GO_ON_WORDS[stage];
  const labels: Readonly<Record<Device, string>> = { keys: '', pad: words, pointer: ` ${words} ` };
  drawHints(screen, steeringHints(stage, device), y, middle);
  drawHints(screen, [['Space', labels[device]]], y, (GO_ON[0] + GO_ON[2] + 1) / 2);
}
