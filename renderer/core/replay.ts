import { outcomeOf, withMark } from './advance.ts';
import type { Referee } from './referee.ts';
import { fail, ok, type Result } from './result.ts';
import type { Action, Round } from './round.ts';
import { startRound } from './start-round.ts';

/** An action, and the round as it stood before it. */
export type Moment = { readonly before: Round; readonly action: Action };

export type Replay = {
  /** The actions that stand: those that were undone are gone. */
  readonly moments: readonly Moment[];
  readonly end: Round;
};

/** The last stroke by a person, and so any by rivals since. A change of players cannot be undone. */
function undoPoint(moments: readonly Moment[]): number {
  for (let index = moments.length - 1; index >= 0; index--) {
    const { before, action } = moments[index] as Moment;
    if (action.type === 'join' || action.type === 'leave') break;
    const isMove = action.type === 'stroke' || action.type === 'pickUp';
    if (isMove && before.turn && !before.players[before.turn.seat]?.rival) return index;
  }
  return -1;
}

function takeBack(moments: Moment[], round: Round): Result<Round> {
  const index = round.turn ? undoPoint(moments) : -1;
  const before = moments[index]?.before;
  if (!before?.turn) return fail('there is nothing to undo');
  moments.length = index;
  return ok(withMark({ ...before, marks: round.marks }, before.turn.seat, 'undo'));
}

/** Plays a round's actions again from its first tee. */
export function replay(round: Round, referee: Referee): Result<Replay> {
  if (round.rules !== referee.rules) {
    return fail(
      `it was played under rules version ${round.rules}, and these are version ${referee.rules}`,
    );
  }
  const moments: Moment[] = [];
  let now = startRound(round);
  for (const [index, action] of round.actions.entries()) {
    const next = action.type === 'undo' ? takeBack(moments, now) : outcomeOf(now, action, referee);
    if (!next.ok) return fail(`action ${index + 1}: ${next.message}`);
    if (action.type !== 'undo') moments.push({ before: now, action });
    now = next.value;
  }
  return ok({ moments, end: { ...now, actions: round.actions } });
}

/** The round with its last stroke taken back, if there is one to take. */
export function undo(round: Round, referee: Referee): Round | undefined {
  const replayed = replay({ ...round, actions: [...round.actions, { type: 'undo' }] }, referee);
  return replayed.ok ? replayed.value.end : undefined;
}
