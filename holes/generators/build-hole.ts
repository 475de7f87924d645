import type { GeneratorName, Hole, Piece } from '../hole.ts';
import { type Box, PLAYGROUND } from '../shape.ts';
import { type Heading, type Lane, type Leg, lengthOf } from './lane.ts';
import { type Area, boxIn, type Position, spotIn } from './site.ts';

/** Pieces that find their own place once the lane is known. */
export type Furniture = (lane: Lane) => readonly Piece[];

/** A room that is not a box: its floor, and the pieces that edge it. */
export type ShapedRoom = (lane: Lane) => Pick<Hole, 'field' | 'pieces'>;

/** What every generator takes. */
export type Plan = Pick<Hole, 'name' | 'par' | 'colour' | 'scenery'> & {
  /** The ground that the lane is stretched over. */
  readonly within?: Box;
  /** The way that the lane sets off. East if left out. */
  readonly heading?: Heading;
  /** The radius of the lane's outer corners. */
  readonly corners?: number;
  /** Floor added to the lane: a bay, a bulge or a green. */
  readonly rooms?: readonly (Area | ShapedRoom)[];
  readonly tee?: Position;
  readonly cup?: Position;
  /** Further cups. Any of them counts. */
  readonly cups?: readonly Position[];
  readonly pieces?: readonly Furniture[];
};

/** Leaves a margin for the boards and a border of park. */
export const USUAL_GROUND: Box = [20, 30, 299, 167];
export const USUAL_LANE = 52;

const TEE_FROM_WALL = 16;
const CUP_FROM_WALL = 22;

const shareOf = (leg: Leg, pixels: number): number => Math.min(pixels / (lengthOf(leg) - 1), 0.5);

/** The part of a box that lies between the status rows. */
export function cropped([left, top, right, bottom, ...round]: Box): Box {
  const [minX, minY, maxX, maxY] = PLAYGROUND;
  return [
    Math.max(left, minX),
    Math.max(top, minY),
    Math.min(right, maxX),
    Math.min(bottom, maxY),
    ...round,
  ];
}

export function buildHole(generator: GeneratorName, lane: Lane, plan: Plan): Hole {
  const { name, par, colour, scenery, corners = 0, rooms = [], cups = [], pieces = [] } = plan;
  const {
    tee = { leg: 1, along: shareOf(lane[0], TEE_FROM_WALL) },
    cup = { leg: lane.length, along: 1 - shareOf(lane.at(-1) ?? lane[0], CUP_FROM_WALL) },
  } = plan;
  const legs = lane.map(
    ({ box }): Box => (corners ? [box[0], box[1], box[2], box[3], corners] : box),
  );
  const added = rooms.map((room) =>
    typeof room === 'function' ? room(lane) : { field: [boxIn(lane, room)], pieces: [] },
  );
  return {
    name,
    ...(par !== undefined && { par }),
    tee: spotIn(lane, tee),
    cup: spotIn(lane, cup),
    ...(cups.length > 0 && { cups: cups.map((position) => spotIn(lane, position)) }),
    field: [...legs, ...added.flatMap((room) => room.field)].map(cropped),
    pieces: [
      ...added.flatMap((room) => room.pieces),
      ...pieces.flatMap((furniture) => furniture(lane)),
    ],
    ...(colour !== undefined && { colour }),
    ...(scenery !== undefined && { scenery }),
    generator,
  };
}
