import type { MoveProblem } from './problems/play.ts';
import { judge, type Referee, type StrokeAction } from './referee.ts';
import { fail, ok, type Result } from './result.ts';
import {
  type Action,
  holeCount,
  type Mark,
  playerAt,
  type Round,
  seatsInPlay,
  type Turn,
} from './round.ts';

const PICK_UP_WITHOUT_LIMIT = 10;

export const isBetweenHoles = ({ turn, scores }: Round): boolean =>
  turn !== null && turn.strokes === 0 && scores.every((row) => row[turn.hole] === null);

export const withMark = (round: Round, seat: number, mark: Mark): Round =>
  round.marks.some((made) => made.seat === seat && made.mark === mark)
    ? round
    : { ...round, marks: [...round.marks, { seat, mark }] };

/** Help counts from the first stroke played with it, not from trying it in the menu. */
const withHelpMarked = (round: Round, seat: number): Round =>
  playerAt(round, seat).help === 'none' ? round : withMark(round, seat, 'help');

/** The first turn that is not before this hole and seat, or null past the last hole. */
function turnFrom(round: Round, hole: number, firstSeat: number): Turn | null {
  if (hole >= holeCount(round)) return null;
  const seat = seatsInPlay(round).find((candidate) => candidate >= firstSeat);
  return seat === undefined ? turnFrom(round, hole + 1, 0) : { hole, seat, strokes: 0, ball: null };
}

const withScore = (round: Round, turn: Turn, score: number): Round => ({
  ...round,
  scores: round.scores.map((row, seat) =>
    row.map((was, hole) => (seat === turn.seat && hole === turn.hole ? score : was)),
  ),
  turn: turnFrom(round, turn.hole, turn.seat + 1),
});

function afterStroke(
  round: Round,
  turn: Turn,
  stroke: StrokeAction,
  referee: Referee,
): Result<Round, MoveProblem> {
  if (!round.course.holes[turn.hole]) return fail({ cause: 'noSuchHole' });
  const judged = judge(referee, round, turn, stroke);
  if (!judged.ok) return judged;
  const { ball, strokes, ending } = judged.value;
  const marked = withHelpMarked(round, turn.seat);
  return ok(
    ending === 'rest'
      ? { ...marked, turn: { ...turn, strokes, ball } }
      : withScore(marked, turn, strokes),
  );
}

function afterSeatChange(
  round: Round,
  turn: Turn,
  seat: number,
  leaves: boolean,
): Result<Round, MoveProblem> {
  if (!isBetweenHoles(round)) return fail({ cause: 'seatChangeInMidHole' });
  if (!round.players[seat]) return fail({ cause: 'noSuchPlayer' });
  const others = round.away.filter((away) => away !== seat);
  const changed = { ...round, away: leaves ? [...others, seat] : others };
  if (seatsInPlay(changed).length === 0) return fail({ cause: 'lastPlayerLeaving' });
  return ok({ ...changed, turn: turnFrom(changed, turn.hole, 0) });
}

/** Undo is no move: it needs the round's past, and belongs to `replay`. */
export type Move = Exclude<Action, { type: 'undo' }>;

/** What a move does to the scores and the turn, or why it cannot be made. */
export function outcomeOf(round: Round, move: Move, referee: Referee): Result<Round, MoveProblem> {
  const { turn } = round;
  if (!turn) return fail({ cause: 'roundOver' });
  switch (move.type) {
    case 'stroke':
      return afterStroke(round, turn, move, referee);
    case 'pickUp':
      return ok(
        withScore(
          round,
          turn,
          referee.limit(round, turn.hole) ?? Math.max(PICK_UP_WITHOUT_LIMIT, turn.strokes + 1),
        ),
      );
    case 'caddie':
      return ok(withMark(round, turn.seat, 'caddie'));
    case 'help':
      return ok({
        ...round,
        helpChanges: [...round.helpChanges, { seat: turn.seat, help: move.help }],
      });
    case 'join':
    case 'leave':
      return afterSeatChange(round, turn, move.seat, move.type === 'leave');
    case 'finish':
      return isBetweenHoles(round)
        ? ok({ ...round, turn: null })
        : fail({ cause: 'finishInMidHole' });
  }
}

/** Makes a move that is known to be allowed, and records it. */
export function advance(round: Round, move: Move, referee: Referee): Round {
  const next = outcomeOf(round, move, referee);
  if (!next.ok) throw new Error(`Cannot ${move.type}: ${next.problem.cause}`);
  return { ...next.value, actions: [...round.actions, move] };
}
