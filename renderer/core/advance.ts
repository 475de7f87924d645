import type { Help } from './player.ts';
import type { MoveProblem } from './problems/play.ts';
import { judge, type Referee, type StrokeAction } from './referee.ts';
import { fail, ok, type Result } from './result.ts';
import {
  type Action,
  allows,
  ballsIn,
  MAX_PLAYERS,
  MAX_ROWS,
  type Mark,
  playerAt,
  type Round,
  type Spot,
  seatsInPlay,
  seatsOnCard,
  type Turn,
} from './round.ts';
import { firstTurn, type Handover, wayToPlay } from './ways-to-play.ts';

/** What picking up scores at least, where there is no stroke limit to score. */
const PICK_UP_WITHOUT_LIMIT = 10;

export const isBetweenHoles = ({ turn, scores }: Round): boolean =>
  turn !== null &&
  ballsIn(turn).every(({ strokes }) => strokes === 0) &&
  scores.every((row) => row[turn.hole] === null);

/** Whether anybody has struck, picked up or put down a ball, even if it was taken back. */
export const hasBegun = ({ actions }: Round): boolean =>
  actions.some(({ type }) => type === 'stroke' || type === 'pickUp' || type === 'place');

export const withMark = (round: Round, seat: number, mark: Mark): Round =>
  round.marks.some((made) => made.seat === seat && made.mark === mark)
    ? round
    : { ...round, marks: [...round.marks, { seat, mark }] };

/** Help counts from the first stroke played with it, not from trying it in the menu. */
const withHelpMarked = (round: Round, seat: number): Round =>
  playerAt(round, seat).help === 'none' ? round : withMark(round, seat, 'help');

/** Puts on the card the scores of those who have finished a hole, and hands on the turn. */
function handOver(round: Round, hole: number, { finished, next }: Handover): Round {
  const scores = round.scores.map((row, seat) => {
    const score = finished.find((player) => player.seat === seat);
    return score ? row.with(hole, score.strokes) : row;
  });
  const knockedIn = finished.flatMap(({ seat, isKnockedIn }) =>
    isKnockedIn ? { seat, hole } : [],
  );
  const scored = {
    ...round,
    scores,
    ...(knockedIn.length > 0 && { knockedIn: [...(round.knockedIn ?? []), ...knockedIn] }),
  };
  return { ...scored, turn: next ?? firstTurn(scored, hole + 1) };
}

function afterStroke(
  round: Round,
  turn: Turn,
  stroke: StrokeAction,
  referee: Referee,
): Result<Round, MoveProblem> {
  if (!round.course.holes[turn.hole]) return fail({ cause: 'noSuchHole' });
  const judged = judge(referee, round, turn, stroke);
  if (!judged.ok) return judged;
  return ok(handOver(withHelpMarked(round, turn.seat), turn.hole, judged.value));
}

/** The count starts again, as the strokes so far led somewhere else. */
function afterPlacing(
  round: Round,
  turn: Turn,
  ball: Spot,
  referee: Referee,
): Result<Round, MoveProblem> {
  if (!round.practice) return fail({ cause: 'placingInPlay' });
  if (!referee.canLieAt?.(round, turn, ball)) return fail({ cause: 'cannotLieThere' });
  return ok({ ...round, version: 2, turn: { ...turn, strokes: 0, ball } });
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
  if (seatsOnCard(changed).length > MAX_ROWS) return fail({ cause: 'cardFull', most: MAX_ROWS });
  if (seatsInPlay(changed).length > MAX_PLAYERS)
    return fail({ cause: 'tooManyPlaying', most: MAX_PLAYERS });
  return ok({ ...changed, turn: firstTurn(changed, turn.hole) });
}

/** Any action but undo, which needs the round's past and so is `replay`'s job. */
export type Move = Exclude<Action, { type: 'undo' }>;

/** What a move does to the scores and the turn, or why it cannot be made. */
export function outcomeOf(round: Round, move: Move, referee: Referee): Result<Round, MoveProblem> {
  const { turn } = round;
  if (!turn) return fail({ cause: 'roundOver' });
  if ((move.type === 'help' || move.type === 'caddie') && !allows(round, move.type))
    return fail({ cause: 'barred', aid: move.type });
  switch (move.type) {
    case 'stroke':
      return afterStroke(round, turn, move, referee);
    case 'pickUp': {
      const limit = referee.limit(round, turn.hole);
      const least = referee.leastForPickUp?.(round, turn.hole) ?? PICK_UP_WITHOUT_LIMIT;
      const strokes = limit ?? Math.max(least, turn.strokes + 1);
      return ok(handOver(round, turn.hole, wayToPlay(round).finish(round, turn, strokes)));
    }
    case 'place':
      return afterPlacing(round, turn, move.ball, referee);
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

/** Gives this help to whoever is to play. A change is an action, so earlier strokes replay as they were. */
export const withHelp = (round: Round, help: Help, referee: Referee): Round =>
  round.turn && allows(round, 'help') && playerAt(round, round.turn.seat).help !== help
    ? advance(round, { type: 'help', help }, referee)
    : round;
