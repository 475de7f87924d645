import { island } from '../furniture/islands.ts';
import type { Plan } from '../generators/build-hole.ts';
import type { Side } from '../generators/lane.ts';
import { dogleg, horseshoe, straight } from '../generators/shapes.ts';
import type { Hole } from '../hole.ts';
import { CORAL } from '../paints.ts';
import type { Box } from '../shape.ts';

/** All that a hole may change of its generic one. Setting off west, or turning right, mirrors it. */
type Variation = Pick<Plan, 'name' | 'par' | 'tee' | 'cup' | 'pieces'> & {
  readonly heading?: 0 | 180;
};
type Bent = Variation & { readonly turn?: Side };

const GROUND: Box = [16, 24, 303, 175];
const PLAIN = { within: GROUND, scenery: 'none' } as const;

/** Without it, a putt straight at the cup would drop. */
const POST = island({ along: 0.5, length: 24, breadth: 20, colour: CORAL });

/** One wide lane, with a post in the middle. */
export const fromStraight = ({ pieces = [], ...variation }: Variation): Hole =>
  straight({ ...PLAIN, lane: 112, cup: { along: 0.88 }, pieces: [POST, ...pieces], ...variation });

/** Two legs, with the outside of the elbow rounded. */
export const fromDogleg = (variation: Bent): Hole =>
  dogleg({
    ...PLAIN,
    lane: [76, 112],
    corners: 24,
    // These square off both ends again.
    rooms: [
      { leg: 1, along: 24 / 287, length: 49 },
      { leg: 2, along: 1 - 24 / 151, length: 49 },
    ],
    cup: { leg: 2, along: 0.775 },
    ...variation,
  });

/** Out and home again, round a thin spine. */
export const fromHorseshoe = (variation: Bent): Hole =>
  horseshoe({ ...PLAIN, lane: [68, 96, 68], cup: { leg: 3, along: 0.934 }, ...variation });
