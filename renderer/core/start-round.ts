import { holeCount, MAX_PLAYERS, type Round, type Seat } from './round.ts';
import { firstTurn } from './ways-to-play.ts';

type Essentials = 'game' | 'rules' | 'course' | 'players';
type Progress = 'actions' | 'scores' | 'turn' | 'away' | 'helpChanges' | 'marks' | 'knockedIn';
export type SetUp = Pick<Round, Essentials> & Partial<Omit<Round, Progress>>;

const blankRow = (round: Round): null[] => Array(holeCount(round)).fill(null);

/** The fields that give a round's holes their numbers on the course. */
export function numbered(numbers: readonly number[]): Pick<SetUp, 'firstHole' | 'holeNumbers'> {
  const [firstHole = 1] = numbers;
  const runsOn = numbers.every((number, index) => number === firstHole + index);
  return runsOn ? { firstHole } : { firstHole, holeNumbers: [...numbers] };
}

const needsVersion2 = (round: Round): boolean =>
  round.course.version === 2 ||
  round.mode !== undefined ||
  round.holeNumbers !== undefined ||
  round.house.bestFirst === true ||
  round.house.year !== undefined ||
  round.players.some(({ headStart }) => headStart) ||
  // Version 1 builds a numbered course from its first hole, wherever the round began.
  (round.holesToCome > 0 && round.firstHole !== 1);

/** A round on its first tee. Given a round in progress, it winds that round back. */
export function startRound(given: SetUp & Partial<Round>): Round {
  const { mode, knockedIn, ...setUp } = given;
  const round: Round = {
    format: 'minigolf-1000/round',
    version: 1,
    seed: 0,
    house: { limit: 7, lipOut: false, team: false },
    practice: false,
    firstHole: 1,
    holesToCome: 0,
    ...setUp,
    ...(mode && mode !== 'single' && { mode }),
    actions: [],
    scores: [],
    turn: null,
    away: setUp.players.flatMap(({ late }, seat) => (late ? [seat] : [])),
    helpChanges: [],
    marks: [],
  };
  const blank = { ...round, scores: round.players.map(() => blankRow(round)) };
  return { ...blank, version: needsVersion2(round) ? 2 : round.version, turn: firstTurn(blank, 0) };
}

/** Gives a latecomer a seat. They play, and are on the card, once they `join`. */
export const addSeat = (round: Round, seat: Seat): Round => ({
  ...round,
  version: round.players.length < MAX_PLAYERS && !seat.headStart ? round.version : 2,
  players: [...round.players, { ...seat, late: true }],
  scores: [...round.scores, blankRow(round)],
  away: [...round.away, round.players.length],
});
