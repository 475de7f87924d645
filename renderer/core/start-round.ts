import { holeCount, MAX_PLAYERS, type Round, type Seat } from './round.ts';
import { firstTurn } from './ways-to-play.ts';

type Essentials = 'game' | 'rules' | 'course' | 'players';
type Progress = 'actions' | 'scores' | 'turn' | 'away' | 'helpChanges' | 'marks';
export type SetUp = Pick<Round, Essentials> & Partial<Omit<Round, Progress>>;

const blankRow = (round: Round): null[] => Array(holeCount(round)).fill(null);

/** A round on its first tee. Given a round in progress, it winds that round back. */
export function startRound(setUp: SetUp): Round {
  const round: Round = {
    format: 'minigolf-1000/round',
    version: 1,
    seed: 0,
    house: { limit: 7, lipOut: false, team: false },
    practice: false,
    firstHole: 1,
    holesToCome: 0,
    ...setUp,
    actions: [],
    scores: [],
    turn: null,
    away: setUp.players.flatMap(({ late }, seat) => (late ? [seat] : [])),
    helpChanges: [],
    marks: [],
  };
  const blank = { ...round, scores: round.players.map(() => blankRow(round)) };
  return { ...blank, turn: firstTurn(blank, 0) };
}

/** Gives a latecomer a seat. They play, and are on the card, once they `join`. */
export const addSeat = (round: Round, seat: Seat): Round => ({
  ...round,
  version: round.players.length < MAX_PLAYERS ? round.version : 2,
  players: [...round.players, { ...seat, late: true }],
  scores: [...round.scores, blankRow(round)],
  away: [...round.away, round.players.length],
});
