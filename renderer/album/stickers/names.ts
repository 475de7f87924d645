/** In the album's order, eight to a row. Albums store these names, so none may ever change. */
// biome-ignore format: a line is a row of the album.
export const STICKER_NAMES = [
  'inTheCup', 'splash', 'boing', 'sand', 'snatched', 'birdie', 'ace', 'nineHoles',
  'pastTheBear', 'windmill', 'drawbridge', 'pipe', 'ramp', 'ferry', 'ice', 'threeBankAce',
  'party', 'teamwork', 'knockIn', 'homeMade', 'robot', 'comeback', 'oldGame', 'wholeOldGame',
  'bigDrive', 'tree', 'longPutt', 'underPar', 'explorer', 'wholeCourse', 'hatTrick', 'wizard',
] as const;

export type StickerName = (typeof STICKER_NAMES)[number];
