import { trickAimScreen } from './aim-screen.ts';
import { trickHoledScreen } from './holed-screen.ts';
import { trickPauseScreen } from './pause-screen.ts';
import { trickShotsScreen } from './picker.ts';
import { trickStrokeScreen } from './stroke-screen.ts';

export const TRICK_SHOT_SCREENS = {
  trickShots: trickShotsScreen,
  trickAim: trickAimScreen,
  trickStroke: trickStrokeScreen,
  trickHoled: trickHoledScreen,
  trickPause: trickPauseScreen,
};
