export type Arm = 'down' | 'up' | 'out' | 'toHead' | 'toChest';

/** Where the arms are, and by how many pixels the whole animal is off the ground and its head aside. */
export type Pose = {
  readonly arms: readonly [left: Arm, right: Arm];
  readonly lift?: number;
  readonly head?: readonly [right: number, down: number];
};

type Manner = {
  /** Both, side by side, each four wide. */
  readonly eyes: string;
  readonly mouth: string;
  /** Drawn over the head's top right corner. */
  readonly mark?: string;
  /** One for each beat, round and round. The last is also the pose at rest. */
  readonly poses: readonly Pose[];
};

const BRIGHT_EYES = '........ .00..00. .00..00. .00..00.';
const HAPPY_EYES = '........ .00..00. 0..00..0 ........';
const SMILE = '0....0 .0000.';

const ARMS_UP: Pose = { arms: ['up', 'up'] };
const CROUCH: Pose = { arms: ['out', 'out'], head: [0, 1] };
const twice = (pose: Pose): Pose[] => [pose, pose];
const leap = (...lifts: number[]): Pose[] => lifts.map((lift) => ({ ...ARMS_UP, lift }));

export const MOODS = {
  thrilled: {
    eyes: HAPPY_EYES,
    mouth: '00000000 .0ffff0. .04cc40. ..0000..',
    poses: [CROUCH, ...leap(2, 4, 4, 2, 0)],
  },
  cheer: {
    eyes: HAPPY_EYES,
    mouth: '000000 044440 .0cc0. ..00..',
    poses: [...twice(CROUCH), ...leap(1, 2, 1, 0)],
  },
  wave: {
    eyes: BRIGHT_EYES,
    mouth: '000000 .0cc0. ..00..',
    poses: [...twice({ arms: ['down', 'out'] }), ...twice({ arms: ['down', 'up'] })],
  },
  smile: {
    eyes: BRIGHT_EYES,
    mouth: SMILE,
    poses: [
      ...twice({ arms: ['down', 'down'], head: [0, 1] }),
      ...twice({ arms: ['down', 'down'] }),
    ],
  },
  agog: {
    eyes: '.00..00. 0f000f00 00000000 .00..00.',
    mouth: '..00.. .0440. ..00..',
    poses: [{ arms: ['toChest', 'toChest'], lift: 1 }, ...twice({ arms: ['toChest', 'toChest'] })],
  },
  shrug: {
    eyes: '.00..00. ........ .00..00. .00..00.',
    mouth: '....00 .000..',
    poses: [...twice({ arms: ['down', 'down'] }), ...Array(6).fill(CROUCH)],
  },
  // Eyes screwed up and tongue out: "oops", and never tears or a frown.
  wince: {
    eyes: '........ 00....00 ..0000.. 00....00',
    mouth: '000000 ..0cc0 ...00.',
    mark: '.b. bfb bbb .b.',
    poses: [-1, -1, 0, 1, 1, 0, 0, 0].map((right) => ({
      arms: ['toHead', 'down'],
      head: [right, 0],
    })),
  },
} as const satisfies Record<string, Manner>;

export type Mood = keyof typeof MOODS;

export const mannerOf = (mood: Mood): Manner => MOODS[mood];

/** How a player takes their score on a hole. */
export function moodFor(strokes: number, par: number): Mood {
  if (strokes === 1) return 'thrilled';
  if (strokes < par) return 'cheer';
  return (['wave', 'smile', 'shrug', 'shrug'] as const)[strokes - par] ?? 'wince';
}
