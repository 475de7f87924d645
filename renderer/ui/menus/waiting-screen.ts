import { drawArt } from '../../tandy/art.ts';
import type { Game } from '../game.ts';
import { ICONS } from '../pictures/icons.ts';
import { drawPage, MIDDLE, printCentred } from '../pictures/page.ts';
import type { Screen } from '../screen.ts';
import { BACK_HINT } from './menu-screen.ts';

const BOUNCE_TICKS = 40;
/** Most waits are shorter than this, and on two cores drawing frames makes them half as long again. */
const STILL_MILLISECONDS = 1000;

/** A ball bounces while a worker is busy. `onTick` can look whether the wait is over. */
export function waitingScreen(
  game: Game,
  text: string,
  onTick?: () => void,
): Omit<Screen, 'press'> {
  let tick = 0;
  let isBouncing = onTick !== undefined;
  game.ports.after(STILL_MILLISECONDS, () => {
    isBouncing = true;
    game.ports.wake();
  });
  return {
    enter: () => game.ports.announce(text),
    isMoving: () => isBouncing,
    tick() {
      tick = (tick + 1) % BOUNCE_TICKS;
      onTick?.();
    },
    draw(screen) {
      drawPage(screen, 'One moment', [BACK_HINT]);
      drawArt(
        screen,
        ICONS.ball,
        MIDDLE - 8,
        92 - Math.round((tick * (BOUNCE_TICKS - tick)) / 10),
        { scale: 2 },
      );
      printCentred(screen, text, 116);
    },
  };
}
