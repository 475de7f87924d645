import type { Piece } from '../../../holes/hole.ts';
import type { Box, Point } from '../../../holes/shape.ts';
import { type Passage, USUAL_GAP, wayOf } from './clockwork.ts';

/** How the editor makes and changes a kind of piece. */
export type Controls<Kind extends Piece = Piece> = {
  /** A new one that suits its lane. */
  create(placing: Placing): Kind;
  /** Where the palette stands its sample, if the middle of the frame will not do. */
  readonly sampleSpot?: Spot;
  readonly handles: readonly [Handle<Kind>, ...Handle<Kind>[]];
  readonly dials: readonly FieldDial[];
  /** What else changes when the editor gives its box a quarter turn clockwise. */
  turned?(piece: Kind): Kind;
};

/** A place for a piece, and the lane that runs through it. */
export type Spot = { readonly at: Point; readonly way: 'x' | 'y'; readonly breadth: number };

type Placing = {
  /** The axis along which the lane runs. */
  readonly way: 'x' | 'y';
  /** The breadth of a piece that stands right across the lane. */
  readonly span: number;
  /** A box round the spot, so long down the lane and so broad across it. */
  sized(along: number, across: number, radius?: number): Box;
};

/** A part of a piece that is chosen and moved by itself. */
export type Handle<Kind = Piece> = {
  /** If it is not the piece's own. */
  readonly name?: string;
  /** How small it can be made. A handle without this is a point, and its box is one pixel. */
  readonly leastSide?: number;
  /** Whether its corners can be rounded. */
  readonly hasCorners?: boolean;
  boxOf(piece: Kind): Box;
  withBox(piece: Kind, box: Box): Kind;
};

type Boxed = { readonly box: Box };

const WHOLE_BOX = {
  boxOf: ({ box }: Boxed): Box => box,
  withBox: <Kind extends Boxed>(piece: Kind, box: Box): Kind => ({ ...piece, box }),
};

/** Any smaller, and a floor has no room for the ball, or a machine for its works. */
export const LEAST_ROOMY_SIDE = 16;

export const SHAPE_HANDLE = { ...WHOLE_BOX, leastSide: 4, hasCorners: true };
export const MACHINE_HANDLE = { ...WHOLE_BOX, leastSide: LEAST_ROOMY_SIDE };

export const pointHandle = <Field extends string>(field: Field) => ({
  boxOf: (piece: Record<Field, Point>): Box => [...piece[field], ...piece[field]],
  withBox: <Kind>(piece: Kind, [x, y]: Box): Kind => ({ ...piece, [field]: [x, y] }),
});

/** A corner radius that keeps a box round at any size. */
export const ROUND = 160;

export type Choices<Value> = readonly (readonly [value: Value, word: string])[];

/** What a dial can give a field. Undefined leaves it out. */
export type DialValue = number | string | boolean | undefined;

/** One field of a piece, which goes round a few named choices. */
export type FieldDial<Field = string, Value = DialValue> = {
  readonly field: Field;
  readonly label: string;
  readonly choices: Choices<Value>;
  /** What the field means when it is left out. */
  readonly usual?: Value;
};

/** A dial for a field that this kind of piece has, whose every choice fits there. */
export type DialOn<Kind> = {
  [Field in keyof Kind]-?: FieldDial<Field, Extract<Kind[Field], DialValue>>;
}[keyof Kind];

export const DIRECTIONS: Choices<0 | 90 | 180 | 270> = [
  [0, 'Right'],
  [270, 'Down'],
  [180, 'Left'],
  [90, 'Up'],
];

export const COMPASS: Choices<number> = [
  [0, 'Right'],
  [315, 'Down right'],
  [270, 'Down'],
  [225, 'Down left'],
  [180, 'Left'],
  [135, 'Up left'],
  [90, 'Up'],
  [45, 'Up right'],
];

export const SPEED_DIAL: FieldDial<'period', number> = {
  field: 'period',
  label: 'Speed',
  choices: [
    [720, 'Snail'],
    [360, 'Slow'],
    [240, 'Steady'],
    [180, 'Brisk'],
    [120, 'Fast'],
    [90, 'Wild'],
  ],
};

export const gapDial = (label: string): FieldDial<'gap', number> => ({
  field: 'gap',
  label,
  choices: [
    [12, 'Narrow'],
    [USUAL_GAP, 'Usual'],
    [28, 'Wide'],
    [40, 'Huge'],
  ],
  usual: USUAL_GAP,
});

export const withWayTurned = <Kind extends Passage>(piece: Kind): Kind => ({
  ...piece,
  way: wayOf(piece) === 'x' ? 'y' : 'x',
});
