import type { Sport } from '../ui/sport.ts';

export const BIG_GOLF_KEYS: Sport['keys'] = () => ({
  keys: [
    ['Space', 'Club, then aim, then power'],
    ['← →', 'Change club, or turn 5°'],
    ['↑ ↓', 'Turn 90°'],
    ['Shift', 'With an arrow, turn 1°'],
    ['Esc', 'Go back a step'],
  ],
  pad: [
    ['Pad A', 'Club, then aim, then power'],
    ['← →', 'Change club, or turn 5°'],
    ['↑ ↓', 'Turn 90°'],
    ['LB RB', 'Change club, or turn 1°'],
    ['Pad B', 'Go back a step'],
  ],
  pointer: [
    ['◀ ▶', 'Change club, or turn 5°'],
    ['Click', 'The view or plan, to aim'],
    ['Drag', 'To aim more finely'],
    ['Swing', 'Start the power bar'],
    ['Click', 'Anywhere, to stop the bar'],
  ],
});
