export type Tally = {
  /** The player's strokes on this hole so far. */
  readonly strokes: number;
  readonly ending: 'rest' | 'holed' | 'helpedIn';
};

/** The stroke limit: no score passes it, and a ball that is still out at the limit is helped in. */
export function tally(strokes: number, holed: boolean, limit: number | null): Tally {
  const isAtLimit = limit !== null && strokes >= limit;
  return {
    strokes: isAtLimit ? limit : strokes,
    ending: holed ? 'holed' : isAtLimit ? 'helpedIn' : 'rest',
  };
}
