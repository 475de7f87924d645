import { onceFor } from '../../core/remember.ts';
import { type Art, drawArt } from '../../tandy/art.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import { dieCut, EDGE, shadowOf } from './die-cut.ts';
import type { StickerName } from './names.ts';
import { STICKER_ART } from './pictures.ts';

export type StickerLooks = {
  /** Fourteen letters at most. */
  readonly title: string;
  /** One sentence, which reads as well before it is won as after. */
  readonly how: string;
};

export const STICKERS: Readonly<Record<StickerName, StickerLooks>> = {
  inTheCup: { title: 'In the cup', how: 'Get your ball into the cup.' },
  splash: { title: 'Splash!', how: 'Send your ball for a swim.' },
  boing: { title: 'Boing!', how: 'Bounce five times in one stroke.' },
  sand: { title: 'Sandpit', how: 'Send your ball into the sand.' },
  snatched: { title: 'Mine now!', how: 'Let the bear catch your ball.' },
  birdie: { title: 'Birdie', how: 'Finish a hole under par.' },
  ace: { title: 'Hole in one', how: 'Go from the tee to the cup in one stroke.' },
  nineHoles: { title: 'Nine holes', how: 'Finish nine holes in one round.' },

  pastTheBear: { title: 'Past the bear', how: 'Cross the bear’s path, and keep your ball.' },
  windmill: { title: 'Windmill', how: 'Roll right through a windmill.' },
  drawbridge: { title: 'Drawbridge', how: 'Roll right across a drawbridge.' },
  pipe: { title: 'Pop!', how: 'Go down a pipe and pop out again.' },
  ramp: { title: 'Take-off', how: 'Fly off the end of a ramp.' },
  ferry: { title: 'All aboard', how: 'Take your ball for a ride on a ferry.' },
  ice: { title: 'Skater', how: 'Slide over ice and into the cup.' },
  threeBankAce: { title: 'Three-bank ace', how: 'Get a hole in one with three bounces or more.' },

  party: { title: 'Party', how: 'Finish a hole with two other people.' },
  teamwork: { title: 'Teamwork', how: 'In One team, have the team play on from your ball.' },
  knockIn: { title: 'Knock knock', how: 'In Bumper balls, take part in a knock into the cup.' },
  homeMade: { title: 'Home-made', how: 'Finish a home-made hole with another person.' },
  robot: { title: 'Robot beater', how: 'Beat a robot in a round of three holes or more.' },
  comeback: { title: 'Comeback', how: 'Win a round from three strokes behind.' },
  oldGame: { title: 'Back to 1989', how: 'Finish a hole of the 1989 game.' },
  wholeOldGame: { title: 'Old hand', how: 'Finish all 18 holes of the 1989 game.' },

  bigDrive: { title: 'Big hitter', how: 'In big golf, hit the ball 200 metres.' },
  tree: { title: 'Bonk!', how: 'In big golf, hit a tree.' },
  longPutt: { title: 'Bull’s-eye', how: 'In big golf, hole out from 10 metres away.' },
  underPar: { title: 'Champion', how: 'End a round of nine holes or more under par.' },
  explorer: {
    title: 'Explorer',
    how: 'Win stars on Classic, Adventure, Seaside, Winter and Space.',
  },
  wholeCourse: { title: 'Superstar', how: 'Win a star on every hole of one course.' },
  hatTrick: { title: 'Hat trick', how: 'Hole three different trick shots.' },
  wizard: { title: 'Wizard', how: 'Hole all thirty trick shots.' },
};

/** Across and down, with the white edge. */
export const STICKER_SIZE = 24 + 2 * EDGE;

const stickerOf = onceFor(dieCut);
const placeFor = onceFor(shadowOf);

/** One that is not won yet is its picture in grey, to show what belongs there. */
export const stickerArt = (name: StickerName, isWon = true): Art =>
  (isWon ? stickerOf : placeFor)(STICKER_ART[name]);

export function drawSticker(
  screen: Framebuffer,
  name: StickerName,
  left: number,
  top: number,
  { scale = 1, isWon = true }: { readonly scale?: number; readonly isWon?: boolean } = {},
): void {
  drawArt(screen, stickerArt(name, isWon), left, top, { scale });
}
