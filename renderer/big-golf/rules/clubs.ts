export type Club = {
  readonly kind: 'wood' | 'iron' | 'wedge' | 'putter';
  /** Times the power, this is the launch speed. */
  readonly factor: number;
  /** The launch angle, in degrees. */
  readonly loft: number;
};

/** Longest first, which is the order in which they cycle. */
export const CLUBS = {
  '1W': { kind: 'wood', factor: 250, loft: 16 },
  '3W': { kind: 'wood', factor: 240, loft: 17 },
  '4W': { kind: 'wood', factor: 226, loft: 19 },
  '3I': { kind: 'iron', factor: 211, loft: 20 },
  '4I': { kind: 'iron', factor: 197, loft: 22 },
  '5I': { kind: 'iron', factor: 182, loft: 24 },
  '6I': { kind: 'iron', factor: 158, loft: 29 },
  '7I': { kind: 'iron', factor: 146, loft: 32 },
  '8I': { kind: 'iron', factor: 134, loft: 35 },
  '9I': { kind: 'iron', factor: 123, loft: 39 },
  PW: { kind: 'wedge', factor: 114, loft: 45 },
  SW: { kind: 'wedge', factor: 106, loft: 51 },
  PT: { kind: 'putter', factor: 85, loft: 5 },
} as const satisfies Record<string, Club>;

export type ClubId = keyof typeof CLUBS;
export const BAG = Object.keys(CLUBS) as ClubId[];
