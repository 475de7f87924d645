/** `npm run soak` sets this, by way of vitest.config.ts. */
export const IS_SOAK = process.env.MINIGOLF_SOAK === '1';

/** How long a long run is: short enough for `npm test`, and whole in the soak. */
export const sized = (quick, full) => (IS_SOAK ? full : quick);
