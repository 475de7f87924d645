import { course } from '../../../../holes/course.ts';
import { SPORTS } from '../../../../renderer/app/sports.ts';
import { BIG_NINE } from '../../../../renderer/big-golf/rules/course.ts';
import { advance } from '../../../../renderer/core/advance.ts';
import { replay, undo } from '../../../../renderer/core/replay.ts';
import { allows } from '../../../../renderer/core/round.ts';
import { startRound } from '../../../../renderer/core/start-round.ts';
import { lane } from '../../minigolf/holes.ts';

export const [ANN, BEN, CAT] = ['Ann', 'Ben', 'Cat'].map((name) => ({
  name,
  id: name.toLowerCase(),
}));
export const ROBOT = { name: 'Robo Lion', rival: 'strong' };

export const putt = (angle, power, tick = 0) => ({ type: 'stroke', angle, power, tick });
export const shot = (club, heading, power) => ({ type: 'stroke', club, heading, power });
export const [SINK, TAP] = [putt(0, 5), putt(0, 1)];
export const [PICK_UP, UNDO, FINISH] = ['pickUp', 'undo', 'finish'].map((type) => ({ type }));

export const times = (count, ...items) => Array(count).fill(items.flat()).flat();
/** A hole of `yard` in so many strokes. */
export const score = (strokes) => [...times(strokes - 1, TAP), SINK];

const refereeOf = (round) => SPORTS[round.game].referee;
export const replayOf = (round) => replay(round, refereeOf(round)).value;

const roundOf =
  (setUp) =>
  (...moves) =>
    moves
      .flat()
      .reduce(
        (round, move) =>
          move === UNDO ? undo(round, refereeOf(round)) : advance(round, move, refereeOf(round)),
        startRound({ id: 'r', startedAt: '2026-07-04T12:00:00.000Z', players: [ANN], ...setUp }),
      );

/** The same round, had Ann asked the caddie at each turn and had this help. It stops if it is over sooner. */
export function aided(round, help) {
  const players = round.players.map((player) =>
    player.id === ANN.id ? { ...player, help } : player,
  );
  const referee = refereeOf(round);
  let now = startRound({ ...round, players });
  for (const move of round.actions) {
    if (!now.turn) break;
    if (now.players[now.turn.seat].id === ANN.id && allows(now, 'caddie'))
      now = advance(now, { type: 'caddie' }, referee);
    now = move.type === 'undo' ? undo(now, referee) : advance(now, move, referee);
  }
  return now;
}

const miniGolf = (setUp) => roundOf({ game: 'minigolf', rules: 2, ...setUp });

/** Plays moves on a lane of par 2, whose cup is 240 pixels to the right of the tee. */
export const yard = ({ pieces = [], holes = 1, cup = [280, 100], ...setUp } = {}) =>
  miniGolf({ course: course('Yard', times(holes, lane(pieces, { cup, par: 2 }))), ...setUp });

/** Plays moves on one hole of big golf. */
export const links = (number) =>
  roundOf({
    game: 'links',
    rules: 1,
    course: { ...BIG_NINE, holes: [BIG_NINE.holes[number - 1]] },
  });
