import { course } from '../../../holes/course.ts';
import { advance } from '../../../renderer/core/advance.ts';
import { startRound } from '../../../renderer/core/start-round.ts';
import { MINIGOLF } from '../../../renderer/minigolf/referee.ts';
import { lane } from '../minigolf/holes.ts';

export const SINK = { type: 'stroke', angle: 0, power: 5, tick: 0 };
export const TAP = { type: 'stroke', angle: 0, power: 1, tick: 0 };
export const SPLASH = { type: 'stroke', angle: 90, power: 3, tick: 0 };
export const PICK_UP = { type: 'pickUp' };

const HOLE = lane([{ kind: 'water', box: [20, 50, 300, 70] }], { cup: [280, 100], par: 2 });

/** Three holes on which a 5 to the right drops, and a 3 upwards finds water. */
export const fresh = (changes = {}) =>
  startRound({
    id: 'r',
    startedAt: '2026-07-04T12:00:00.000Z',
    game: 'minigolf',
    rules: 1,
    course: course('Yard', [HOLE, HOLE, HOLE]),
    players: [{ name: 'Ann' }, { name: 'Ben' }],
    ...changes,
  });

export const played = (round, ...moves) =>
  moves.reduce((now, move) => advance(now, move, MINIGOLF), round);
