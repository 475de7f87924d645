// Every word of the story. The layout wraps them, and leaves room for a longer language.

export type PageWords = { readonly title: string; readonly text: string };

export const PAGE_WORDS = {
  drive: {
    title: 'The drive home',
    text: 'It all began in a car. A parent was driving a five-year-old daughter home from a mini-golf party, and had an idea: mini golf on the computer!',
  },
  magazine: {
    title: 'In the magazine',
    text: 'That parent\'s column appeared in ONE THOUSAND magazine in December 1989. It tells of an old craze: by its account, Freida Carter patented "Tom Thumb Golf" in 1929.',
  },
  craze: {
    title: 'The Tom Thumb craze',
    text: 'Within a year, the column says, four million people played daily on 25,000 courses, among windmills, drawbridges, roulette wheels and a trained bear! The craze had its own song before it fizzled.',
  },
  screens: {
    title: 'Six colours, please',
    text: 'The 1989 game needed six colours. SCREEN 3 had enough, but its wide dots were too coarse. So SCREEN 5 was chosen. Which ball looks rounder to you?',
  },
  pageUp: {
    title: 'The key that hid',
    text: "Why does Page Up aim the ball in the 1989 game? Some Tandy keyboards hid the up arrow from BASIC, the computer's language. Can you see where it is hiding?",
  },
  forEver: {
    title: 'The golf of 1983',
    text: 'The big golf of 1983 had no map. It asked the screen for the colour under the ball. And after the ninth hole? It looped for ever, and ever, and ever.',
  },
  stamp: {
    title: 'Stamp a ball',
    text: 'PUT flips switches in the colours beneath. Stamp the same place again, and they all flip back!',
  },
  bounce: {
    title: 'Bounce a ball',
    text: 'Each step adds dx to x, and dy to y. A wall just swaps plus and minus, and that is a bounce!',
  },
  point: {
    title: 'Ask the screen',
    text: 'Our big golf asks too. POINT reads the colour under the ball from a hidden plan. Take a peep!',
  },
} satisfies Record<string, PageWords>;

export const BOOK_WORDS = {
  count: (page: number, pages: number): string => `${page} of ${pages}`,
  heading: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  turn: 'Page',
  play: 'Play',
  done: 'Done',
  noEarlier: 'This is the first page.',
  noLater: 'This is the last page.',
  invitation: (button: string): string => `Press ${button} to play.`,
  putDown: 'Done. Left and right turn the page.',
  /** As a screen reader says them. */
  buttons: { keys: ['Enter', 'Escape'], pad: ['A', 'B'] },
  controls: (steer: string, act: string, [confirm, back]: readonly string[]): string =>
    `Arrows: ${steer}. ${confirm}: ${act}. ${back}: Done.`,
} as const;

/** Written in the pictures. */
export const LABELS = {
  magazine: ['ONE', 'THOUSAND'],
  issue: 'Dec. 1989',
  coarse: 'SCREEN 3',
  coarseSize: '160x200',
  fine: 'SCREEN 5',
  fineSize: '320x200',
  pageUp: ['Page', 'Up'],
  question: 'What colour?',
} as const;

export const STAMP_WORDS = {
  act: 'Stamp',
  steer: 'Move',
  puts: ['PUT', 'Again'],
  operator: 'XOR',
  bare: (colour: number): string => `No ball here. The middle dot is colour ${colour}.`,
  stamped: (before: number, ball: number, after: number): string =>
    `A ball! Colour ${before} XOR ${ball} makes ${after}.`,
  gone: (before: number, ball: number, after: number): string =>
    `Gone! Colour ${before} XOR ${ball} makes ${after} again.`,
} as const;

export const BOUNCE_WORDS = {
  act: 'Step',
  steer: 'Roll',
  /** Ours, in the manner of BASIC. */
  listing: {
    across: ['10 IF WALL(X+DX,Y)', '   THEN DX=-DX'],
    down: ['20 IF WALL(X,Y+DY)', '   THEN DY=-DY'],
    onward: ['30 IF NO WALL THEN', '   X=X+DX: Y=Y+DY'],
  },
  click: 'Click!',
  at: (x: string, y: string): string => `x is ${x}, y is ${y}.`,
  reversed: (name: string, from: string, to: string): string =>
    `${name} turns from ${from} to ${to}.`,
} as const;

export const POINT_WORDS = {
  act: 'Hop',
  steer: 'Move',
  /** The ball cannot lie in these three, so big golf has no name for such a lie. */
  water: 'Water',
  outOfBounds: 'Out of bounds',
  cup: 'The hole!',
  reading: (colour: number, lie: string): string => `POINT gives colour ${colour}: ${lie}`,
} as const;
