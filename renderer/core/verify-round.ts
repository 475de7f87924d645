import type { Referee } from './referee.ts';
import { replay } from './replay.ts';
import { fail, ok, type Result } from './result.ts';
import type { Round } from './round.ts';

/** Whether a round's actions give its scores. Under other rules the scores are taken on trust. */
export function verifyRound(round: Round, referee: Referee): Result {
  if (round.rules !== referee.rules) return ok(null);
  const course = referee.checkCourse(round);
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
  return ok(null);
}
