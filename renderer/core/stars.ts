import { MOST_STARS } from './album.ts';
import type { Referee } from './referee.ts';
import { type Replay, replay } from './replay.ts';
import type { Round, Turn } from './round.ts';
import { sharesScore } from './ways-to-play.ts';

/** Numbered courses have no end, and a family's own can change, so only the shipped ones have stars. */
export const isShippedSource = (source: string | undefined): boolean =>
  source !== undefined && !source.includes(':');

/** The player's id, unless the seat is a rival's or a guest's, or the round is only practice. */
export function albumIdAt({ players, practice }: Round, seat: number): string | undefined {
  const { id, rival } = players[seat] ?? {};
  return practice || rival ? undefined : id;
}

/**
 * The stars for one score. Par can be beaten on every shipped hole, so the fewest possible strokes
 * are always under par. With no replay, a player who used undo is taken to have used it here.
 */
export function starsIn(
  round: Round,
  replayed: Replay | undefined,
  seat: number,
  hole: number,
): number {
  const [score, par] = [round.scores[seat]?.[hole], round.course.holes[hole]?.par];
  if (score == null || par === undefined) return 0;
  const isTheirs = (other: { readonly seat: number }): boolean =>
    other.seat === seat || sharesScore(round.mode);
  const isHere = (turn: Pick<Turn, 'seat' | 'hole'> | null): boolean =>
    turn?.hole === hole && isTheirs(turn);

  if (
    replayed?.moments.some(({ before, action }) => action.type === 'pickUp' && isHere(before.turn))
  )
    return 0;
  const wasUndone = replayed
    ? replayed.undone.some(isHere)
    : round.marks.some((made) => made.mark === 'undo' && isTheirs(made));
  if (wasUndone || round.knockedIn?.some(isHere) || score > par) return 1;
  return score < par ? MOST_STARS : 2;
}

/** For a hole that has just been finished. Undefined where the course or the player has no stars. */
export function starsWon(
  round: Round,
  referee: Referee,
  seat: number,
  hole: number,
): number | undefined {
  if (!isShippedSource(round.source) || !albumIdAt(round, seat)) return undefined;
  const needsReplay = round.actions.some(({ type }) => type === 'undo' || type === 'pickUp');
  const replayed = needsReplay ? replay(round, referee) : undefined;
  return starsIn(round, replayed?.ok ? replayed.value : undefined, seat, hole);
}
