import { point } from '../../../../renderer/tandy/framebuffer.ts';
import { topRoute } from '../../../../renderer/ui/state.ts';
import { padWith } from '../../app/hands.ts';
import { startRig } from '../../app/rig.ts';
import { placeOf } from '../../app/sight.ts';

export const [STAMP_PAGE, BOUNCE_PAGE, POINT_PAGE] = [7, 8, 9];
export const FOOT_AREA = [0, 184, 320, 200];

/** Someone who has opened the story from the title, and turned to a page. */
export async function readingPage(page = 1) {
  const rig = startRig();
  await rig.choose('The 1989 game', 'The story');
  await rig.press(...Array(page - 1).fill('ArrowRight'));
  return rig;
}

export const routeOf = (rig) => topRoute(rig.app.state());
export const pageNumber = (rig) => (routeOf(rig).page ?? 0) + 1;

/** The colours in a box of the screen, row by row. */
export function coloursIn(rig, [left, top, right, bottom]) {
  const screen = rig.pixels();
  const colours = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++) colours.push(point(screen, x, y));
  return colours;
}

export function tap(rig, ...buttons) {
  for (const button of buttons) {
    rig.readPads([padWith()], 1000);
    rig.readPads([padWith({ down: [button] })]);
    rig.readPads([padWith()]);
  }
}

/** Takes up the mouse, so that the foot has buttons, and clicks one. */
export async function clickButton(rig, label) {
  rig.gate.send({ type: 'useDevice', device: 'pointer' });
  await rig.clickAt(...placeOf(rig.pixels(), label, FOOT_AREA));
}
