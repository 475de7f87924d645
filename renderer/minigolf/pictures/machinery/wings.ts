import type { Box } from '../../../../holes/shape.ts';
import { type Passage, passageOf, wayOf } from '../../machinery.ts';

/** What lies on each side of a door or deck, the upper or left first. Either may be empty. */
export function wingsOf(piece: Passage): readonly [Box, Box] {
  const [left, top, right, bottom] = piece.box;
  const passage = passageOf(piece);
  return wayOf(piece) === 'x'
    ? [
        [left, top, right, passage[1] - 1],
        [left, passage[3] + 1, right, bottom],
      ]
    : [
        [left, top, passage[0] - 1, bottom],
        [passage[2] + 1, top, right, bottom],
      ];
}
