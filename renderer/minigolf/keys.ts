import { allows, is1989 } from '../core/round.ts';
import type { Hint } from '../ui/pictures/page.ts';
import type { Sport } from '../ui/sport.ts';

const only = (applies: boolean, hint: Hint): Hint[] => (applies ? [hint] : []);

export const MINIGOLF_KEYS: Sport['keys'] = (house) => {
  const [isOriginal, hasCaddie] = [is1989({ house }), allows({ house }, 'caddie')];
  return {
    keys: [
      ['← ↑ ↓ →', 'Swing the arrow that way'],
      ...only(isOriginal, ['Page Up', 'The same as up']),
      [', .', 'Turn it by one degree'],
      ['1 to 9', 'Strike: 1 taps, 9 smashes'],
      ...only(hasCaddie, ['C', 'The caddie, or a hint']),
      ...only(!isOriginal, ['P', 'In practice, move the ball']),
    ],
    pad: [
      ['Stick', 'Point the arrow'],
      ['← ↑ ↓ →', 'Turn it by one degree'],
      ['LB RB', 'Pick: 1 taps, 9 smashes'],
      ['Pad A', 'Strike'],
      ...only(hasCaddie, ['Pad X', 'The caddie, or a hint']),
    ],
    pointer: [
      ['Click', 'The board, to aim there'],
      ['Drag', 'To aim more finely'],
      ['1 to 9', 'Strike: 1 taps, 9 smashes'],
      ...only(hasCaddie, ['Bulb', 'The caddie, or a hint']),
    ],
  };
};
