import { outcomeOf, withMark } from './advance.ts';
import type { MoveProblem } from './problems/play.ts';
import type { Referee } from './referee.ts';
import { fail, ok, type Result } from './result.ts';
import { type Action, playerAt, type Round } from './round.ts';
import { startRound } from './start-round.ts';

/** An action, and the round as it stood before it. */
export type Moment = { readonly before: Round; readonly action: Action };

export type Replay = {
  /** The actions that stand: those that were undone are gone. */
  readonly moments: readonly Moment[];
  readonly end: Round;
};

/**
 * The index of the last stroke or pick-up by a person, so that undo also takes back the rivals'
 * strokes since. It is -1 if there is none, or if somebody has joined or left since.
 */
function undoPoint(moments: readonly Moment[]): number {
  for (let index = moments.length - 1; index >= 0; index--) {
    const { before, action } = moments[index] as Moment;
    if (action.type === 'join' || action.type === 'leave') break;
    const isMove = action.type === 'stroke' || action.type === 'pickUp';
    if (isMove && before.turn && !before.players[before.turn.seat]?.rival) return index;
  }
  return -1;
}

function takeBack(moments: Moment[], round: Round): Result<Round, MoveProblem> {
  const index = round.turn ? undoPoint(moments) : -1;
  const before = moments[index]?.before;
  if (!before?.turn) return fail({ cause: 'nothingToUndo' });
  moments.length = index;
  return ok(withMark({ ...before, marks: round.marks }, before.turn.seat, 'undo'));
}

/** Plays a round's actions again from its first tee. */
export function replay(round: Round, referee: Referee): Result<Replay> {
  if (round.rules !== referee.rules)
    return fail({ cause: 'otherRules', found: round.rules, known: referee.rules });
  const moments: Moment[] = [];
  let now = startRound(round);
  for (const [index, action] of round.actions.entries()) {
    const next = action.type === 'undo' ? takeBack(moments, now) : outcomeOf(now, action, referee);
    if (!next.ok) return fail({ cause: 'badAction', index, because: next.problem });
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

/** Replays a round that came from a file, and fails unless its actions give its scores. */
export function checkedReplay(round: Round, referee: Referee): Result<Replay> {
  const course = round.rules === referee.rules ? referee.checkCourse(round) : ok(null);
  if (!course.ok) return course;
  const replayed = replay(round, referee);
  if (!replayed.ok) return replayed;
  for (const [seat, row] of round.scores.entries()) {
    const given = replayed.value.end.scores[seat] ?? [];
    const hole = row.findIndex((score, index) => score !== given[index]);
    if (hole < 0) continue;
    return fail({
      cause: 'wrongScore',
      hole: round.firstHole + hole,
      player: playerAt(round, seat).name,
      stored: row[hole] ?? null,
      played: given[hole] ?? null,
    });
  }
  return replayed;
}

/** Whether a round can be believed. Under other rules the scores are taken on trust. */
export function verifyRound(round: Round, referee: Referee): Result {
  if (round.rules !== referee.rules) return ok(null);
  const replayed = checkedReplay(round, referee);
  return replayed.ok ? ok(null) : replayed;
}
