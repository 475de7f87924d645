import type { Hint } from '../ui/pictures/page.ts';
import type { Sport } from '../ui/sport.ts';
import { aimingIn } from './rules/aiming.ts';

export const BIG_GOLF_KEYS: Sport['keys'] = (house) => {
  const least = aimingIn({ house }).leastTurn;
  const forFineAim = (hint: Hint): Hint[] => (least === 1 ? [hint] : []);
  return {
    keys: [
      ['Space', 'Club, then aim, then power'],
      ['← →', 'Change club, or turn 5°'],
      ['↑ ↓', 'Turn 90°'],
      ...forFineAim(['Shift', 'With an arrow, turn 1°']),
      ['Esc', 'Go back a step'],
    ],
    pad: [
      ['Pad A', 'Club, then aim, then power'],
      ['← →', 'Change club, or turn 5°'],
      ['↑ ↓', 'Turn 90°'],
      ['LB RB', `Change club, or turn ${least}°`],
      ['Pad B', 'Go back a step'],
    ],
    pointer: [
      ['◀ ▶', 'Change club, or turn 5°'],
      ['Click', 'The view or plan, to aim'],
      ['Drag', least === 1 ? 'To aim more finely' : `To turn, ${least}° at a time`],
      ['Swing', 'Start the power bar'],
      ['Click', 'Anywhere, to stop the bar'],
    ],
  };
};
