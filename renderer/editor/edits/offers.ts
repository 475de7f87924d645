import type { OrnamentName } from '../../../holes/ornaments/ornaments.ts';
import { type Maker, SHELVES, type Shelf, type Spot } from '../../minigolf/pieces/controls.ts';
import { looksOf, PIECE_KINDS } from '../../minigolf/pieces/looks.ts';
import { PART_NAMES } from './parts.ts';

export type Addable = Maker | 'floor' | 'cup';

/** One tile of the palette. */
export type Offer = {
  readonly what: Addable;
  readonly name: string;
  readonly note: string;
  readonly shelf: Shelf;
  readonly sampleSpot?: Spot | undefined;
};

const PIECES = PIECE_KINDS.flatMap((kind): Offer[] => {
  const { name, note, controls } = looksOf({ kind });
  const { create, shelf, sampleSpot, variants = [] } = controls;
  return [{ name, note, create }, ...variants].map(({ create: what, ...words }) => ({
    ...words,
    what,
    shelf,
    sampleSpot,
  }));
});

const PARTS: readonly Offer[] = [
  { what: 'floor', name: PART_NAMES.floor, note: 'More room to play on.', shelf: 'Hole' },
  { what: 'cup', name: PART_NAMES.cup, note: 'One more. Any of them counts.', shelf: 'Hole' },
];

/** All that can be added, in the palette's order. */
export const OFFERS: readonly Offer[] = SHELVES.flatMap((name) =>
  [...PIECES, ...PARTS].filter(({ shelf }) => shelf === name),
);

export const ANY_ORNAMENT: Maker = looksOf({ kind: 'ornament' }).controls.create;

export const ornamentCalled =
  (name: OrnamentName): Maker =>
  (placing) => ({ ...ANY_ORNAMENT(placing), name });
