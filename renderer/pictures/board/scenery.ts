import type { Hole } from '../../../holes/hole.ts';
import type { Random } from '../../match/random.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Lot } from './lot.ts';
import { drawPark } from './park/draw-park.ts';

/** Paints the ground over the whole picture, and stands things wherever the lot is free. */
export type Scenery = (screen: Framebuffer, lot: Lot, random: Random) => void;

const PAINTERS: Partial<Record<NonNullable<Hole['scenery']>, Scenery>> = { park: drawPark };

export const sceneryOf = ({ scenery = 'park' }: Hole): Scenery => PAINTERS[scenery] ?? drawPark;
