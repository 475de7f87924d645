/** What is heard when the ball hits an ornament. */
export const CRIES = ['quack', 'squeak', 'rustle', 'chime', 'clonk', 'toot', 'bleep'] as const;
export type Cry = (typeof CRIES)[number];

/**
 * An ornament's picture. Its shape is what the ball bounces off, and stored rounds replay against it.
 * So once it is released its name stays, and no dot may become paint, nor paint a dot. Its colours
 * may change. `tests/pins/ornaments.test.ts` holds the shapes.
 */
export type Figure = {
  /**
   * Rows of one length: a hex digit is that colour, `#` is the piece's own, and `.` is floor. The game
   * adds a black rim of one pixel. With that, it must be in one part and enclose no floor.
   */
  readonly rows: readonly string[];
  /** The colour of `#` if the piece has none. */
  readonly ink: number;
  readonly cry: Cry;
  /** Sceneries that it suits besides its own. */
  readonly alsoSuits?: readonly string[];
};
