import type { Hint } from '../ui/pictures/page.ts';
import type { Sport } from '../ui/sport.ts';

export const MINIGOLF_KEYS: Sport['keys'] = ({ year }) => {
  const unlessOriginal = (...hints: Hint[]): Hint[] => (year ? [] : hints);
  return {
    keys: [
      ['← ↑ ↓ →', 'Swing the arrow that way'],
      ...(year ? [['Page Up', 'The same as up'] as const] : []),
      [', .', 'Turn it by one degree'],
      ['1 to 9', 'Strike: 1 taps, 9 smashes'],
      ...unlessOriginal(['C', 'Ask the caddie'], ['P', 'In practice, move the ball']),
    ],
    pad: [
      ['Stick', 'Point the arrow'],
      ['← ↑ ↓ →', 'Turn it by one degree'],
      ['LB RB', 'Pick: 1 taps, 9 smashes'],
      ['Pad A', 'Strike'],
      ...unlessOriginal(['Pad X', 'Ask the caddie']),
    ],
    pointer: [
      ['Click', 'The board, to aim there'],
      ['Drag', 'To aim more finely'],
      ['1 to 9', 'Strike: 1 taps, 9 smashes'],
      ...unlessOriginal(['Bulb', 'Ask the caddie']),
    ],
  };
};
