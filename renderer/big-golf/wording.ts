import type { ClubId } from './rules/clubs.ts';
import { type Lie, type Surface, surfaceOf } from './rules/lie.ts';
import type { ShotNotice, Stage } from './rules/shot.ts';

export const STAGE_LABELS: Readonly<Record<Stage, string>> = {
  club: 'Club',
  aim: 'Aim',
  power: 'Power',
};

export const CLUB_NAMES: Readonly<Record<ClubId, string>> = {
  '1W': 'Driver',
  '3W': '3-wood',
  '4W': '4-wood',
  '3I': '3-iron',
  '4I': '4-iron',
  '5I': '5-iron',
  '6I': '6-iron',
  '7I': '7-iron',
  '8I': '8-iron',
  '9I': '9-iron',
  PW: 'Pitching wedge',
  SW: 'Sand wedge',
  PT: 'Putter',
};

export const NOTICES: Readonly<Record<ShotNotice, string>> = {
  driver: 'The driver is for the tee. This is your 3-wood.',
  putter: 'A putter cannot strike from sand. It costs a stroke.',
  wood: 'From sand, a wood goes anything from 50 to 200 m.',
  iron: 'From sand, an iron goes 60 % as far, and strays.',
  wedge: 'From sand, a wedge goes 75 to 100 % as far.',
  tree: 'The tree slows the ball.',
  bunker: 'Stopped dead in a bunker.',
  water: 'In the water: two extra strokes and a drop.',
  bounds: 'Out of bounds: two extra strokes and a drop.',
};

const SURFACE_NAMES: Readonly<Record<Surface, string>> = {
  tee: 'Tee',
  fairway: 'Fairway',
  rough: 'Rough',
  underTree: 'Under a tree',
  bunker: 'Bunker',
  green: 'Green',
};

export const lieName = (lie: Lie): string => SURFACE_NAMES[surfaceOf(lie)];

/** Whole metres, or tenths where they matter. */
export const inMetres = (metres: number): string =>
  `${metres < 9.95 ? metres.toFixed(1) : Math.round(metres)} m`;

/** `turn` is the degrees to the right of the aim. */
export const whereThePinIs = (turn: number): string =>
  `The pin is ${turn === 0 ? 'straight ahead' : `${Math.abs(turn)} to the ${turn < 0 ? 'left' : 'right'}`}.`;
