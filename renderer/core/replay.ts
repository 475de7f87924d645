import { outcomeOf, withMark } from './advance.ts';
import type { MoveProblem } from './problems/play.ts';
import type { Referee, Take } from './referee.ts';
import { fail, ok, type Result } from './result.ts';
import { type Action, allows, holeNumber, playerAt, type Round, type Turn } from './round.ts';
import { startRound } from './start-round.ts';

/** An action, and the round as it stood before it. */
export type Moment = { readonly before: Round; readonly action: Action };

export type Replay = {
  /** The actions that stand: those that were undone are gone. */
  readonly moments: readonly Moment[];
  /** Where a person took back a stroke or a pick-up, once for each time. */
  readonly undone: readonly Pick<Turn, 'seat' | 'hole'>[];
  readonly end: Round;
};

/** The strokes that stand, in the order played. */
export const takesIn = ({ moments }: Replay): Take[] =>
  moments.flatMap(({ before, action }) =>
    action.type === 'stroke' && before.turn
      ? { round: before, turn: before.turn, stroke: action }
      : [],
  );

/** An early finish, or a person's stroke, pick-up or placing. The rivals' strokes since go with it. */
function canBeUndone({ before: { turn, players }, action: { type } }: Moment): boolean {
  const isPerson = turn !== null && !players[turn.seat]?.rival;
  return (
    type === 'finish' || (isPerson && (type === 'stroke' || type === 'pickUp' || type === 'place'))
  );
}

type Log = { readonly moments: Moment[]; readonly undone: Pick<Turn, 'seat' | 'hole'>[] };

function takeBack({ moments, undone }: Log, round: Round): Result<Round, MoveProblem> {
  const index = moments.findLastIndex(canBeUndone);
  const last = moments[index];
  if (!last?.before.turn) return fail({ cause: 'nothingToUndo' });
  // Going on after an early finish takes back no stroke, so every round may.
  if (last.action.type !== 'finish' && !allows(round, 'undo'))
    return fail({ cause: 'barred', aid: 'undo' });
  const { seat, hole } = last.before.turn;
  const gone = moments.splice(index).map(({ action }) => action.type);
  const fitsVersion1 = round.turn && !gone.includes('join') && !gone.includes('leave');
  const back: Round = {
    ...last.before,
    version: fitsVersion1 ? round.version : 2,
    marks: round.marks,
  };
  // Playing on after an early finish betters no score, so it leaves no mark.
  if (last.action.type === 'finish') return ok(back);
  undone.push({ seat, hole });
  return ok(withMark(back, seat, 'undo'));
}

const knowsRulesOf = ({ rules }: Round, referee: Referee): boolean =>
  rules >= 1 && rules <= referee.rules;

/** Plays a round's actions again from its first tee. */
export function replay(round: Round, referee: Referee): Result<Replay> {
  if (!knowsRulesOf(round, referee))
    return fail({ cause: 'otherRules', found: round.rules, known: referee.rules });
  const log: Log = { moments: [], undone: [] };
  let now = startRound(round);
  for (const [index, action] of round.actions.entries()) {
    const next = action.type === 'undo' ? takeBack(log, now) : outcomeOf(now, action, referee);
    if (!next.ok) return fail({ cause: 'badAction', index, because: next.problem });
    if (action.type !== 'undo') log.moments.push({ before: now, action });
    now = next.value;
  }
  return ok({ ...log, end: { ...now, actions: round.actions } });
}

/** The round with its last stroke, pick-up or early finish taken back, if it has one. */
export function undo(round: Round, referee: Referee): Round | undefined {
  const replayed = replay({ ...round, actions: [...round.actions, { type: 'undo' }] }, referee);
  return replayed.ok ? replayed.value.end : undefined;
}

/** Replays a round that came from a file, and fails unless its actions give its scores. */
export function checkedReplay(round: Round, referee: Referee): Result<Replay> {
  const course = knowsRulesOf(round, referee) ? referee.checkCourse(round) : ok(null);
  if (!course.ok) return course;
  const replayed = replay(round, referee);
  if (!replayed.ok) return replayed;
  for (const [seat, row] of round.scores.entries()) {
    const given = replayed.value.end.scores[seat] ?? [];
    const hole = row.findIndex((score, index) => score !== given[index]);
    if (hole < 0) continue;
    return fail({
      cause: 'wrongScore',
      hole: holeNumber(round, hole),
      player: playerAt(round, seat).name,
      stored: row[hole] ?? null,
      played: given[hole] ?? null,
    });
  }
  return replayed;
}

/** Whether a round can be believed. Under other rules the scores are taken on trust. */
export function verifyRound(round: Round, referee: Referee): Result {
  if (!knowsRulesOf(round, referee)) return ok(null);
  const replayed = checkedReplay(round, referee);
  return replayed.ok ? ok(null) : replayed;
}
