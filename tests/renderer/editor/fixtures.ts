import { course } from '../../../holes/course.ts';
import { looksOf } from '../../../renderer/minigolf/pieces/looks.ts';

export const makerOf = (kind) => looksOf({ kind }).controls.create;

/** A short, empty lane, which the model rates quickly. */
export const LANE = {
  name: 'Lane',
  tee: [40, 100],
  cup: [140, 100],
  field: [[20, 80, 160, 120]],
  pieces: [],
};

export const laneWith = (...pieces) => ({ ...LANE, pieces });

export const BLOCK = { kind: 'block', box: [80, 90, 99, 99] };

/** A lane with its only piece chosen. */
export const workOn = (piece) => ({
  hole: laneWith(piece),
  part: { type: 'piece', index: 0, handle: 0 },
});

export const yardOf = (...holes) => course('Back Yard', holes);

/** A pipe leads into a room with no way out. */
export const TRAP = {
  ...laneWith({ kind: 'pipe', from: [90, 86], to: [90, 160] }),
  field: [...LANE.field, [70, 150, 110, 170]],
};

/** A course whose JSON is exactly so long. `first` changes its first hole. */
export function fullCourse(first = {}, bytes = 2 ** 20) {
  const block = { kind: 'block', box: [200, 100, 210, 110], colour: 2 };
  const crowded = {
    name: '',
    par: 2,
    tee: LANE.tee,
    cup: LANE.cup,
    field: LANE.field,
    pieces: Array(200).fill(block),
  };
  const { lipOut: _, ...full } = yardOf({ ...crowded, ...first }, ...Array(98).fill(crowded));
  const room = () => bytes - JSON.stringify(full).length;
  for (let index = 1; room() > 0; index++)
    full.holes[index] = { ...crowded, name: 'x'.repeat(Math.min(200, room())) };
  if (room() !== 0) throw new Error('The course is too long');
  return full;
}
