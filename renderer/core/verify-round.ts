import type { Referee } from './referee.ts';
import { type Replay, replay } from './replay.ts';
import { fail, ok, type Result } from './result.ts';
import type { Round } from './round.ts';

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
    const where = `hole ${round.firstHole + hole}, ${round.players[seat]?.name}`;
    const [stored, played] = [row, given].map((scores) => scores[hole] ?? 'blank');
    return fail(`${where}: the score is ${stored}, but the actions give ${played}`);
  }
  return replayed;
}

/** Whether a round can be believed. Under other rules the scores are taken on trust. */
export function verifyRound(round: Round, referee: Referee): Result {
  if (round.rules !== referee.rules) return ok(null);
  const replayed = checkedReplay(round, referee);
  return replayed.ok ? ok(null) : replayed;
}
