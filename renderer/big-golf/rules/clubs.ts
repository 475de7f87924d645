export type Club = {
  readonly name: string;
  readonly kind: 'wood' | 'iron' | 'wedge' | 'putter';
  /** Times the power, this is the launch speed. */
  readonly factor: number;
  /** The launch angle, in degrees. */
  readonly loft: number;
};

/** Longest first, which is the order in which they cycle. */
export const CLUBS = {
  '1W': { name: 'Driver', kind: 'wood', factor: 250, loft: 16 },
  '3W': { name: '3-wood', kind: 'wood', factor: 240, loft: 17 },
  '4W': { name: '4-wood', kind: 'wood', factor: 226, loft: 19 },
  '3I': { name: '3-iron', kind: 'iron', factor: 211, loft: 20 },
  '4I': { name: '4-iron', kind: 'iron', factor: 197, loft: 22 },
  '5I': { name: '5-iron', kind: 'iron', factor: 182, loft: 24 },
  '6I': { name: '6-iron', kind: 'iron', factor: 158, loft: 29 },
  '7I': { name: '7-iron', kind: 'iron', factor: 146, loft: 32 },
  '8I': { name: '8-iron', kind: 'iron', factor: 134, loft: 35 },
  '9I': { name: '9-iron', kind: 'iron', factor: 123, loft: 39 },
  PW: { name: 'Pitching wedge', kind: 'wedge', factor: 114, loft: 45 },
  SW: { name: 'Sand wedge', kind: 'wedge', factor: 106, loft: 51 },
  PT: { name: 'Putter', kind: 'putter', factor: 85, loft: 5 },
} as const satisfies Record<string, Club>;

export type ClubId = keyof typeof CLUBS;
export const BAG = Object.keys(CLUBS) as ClubId[];
