import { visibleName } from './course-names.ts';
import type { Look } from './player.ts';
import {
  holeCount,
  holeNumber,
  MARKS,
  type Mark,
  playerAt,
  type Round,
  type Score,
  seatsOnCard,
} from './round.ts';
import { wayToPlay } from './ways-to-play.ts';
import { counted } from './wording.ts';

export type Line = {
  readonly name: string;
  readonly scores: readonly Score[];
  /** Both count finished holes only. */
  readonly total: number;
  readonly toPar: number;
  readonly played: number;
};

export type PlayerLine = Line &
  Look & {
    /** Its index in the round's players. */
    readonly seat: number;
    readonly marks: readonly Mark[];
    /** The others play on, or played on, without them. */
    readonly hasLeft: boolean;
  };

/** Holes, pars, players and strokes, whichever game made them. */
export type Scorecard = {
  readonly course: string;
  readonly startedAt: string | undefined;
  readonly holes: readonly { readonly number: number; readonly par: number }[];
  /** How many holes the round was to have. A numbered course may not have them all yet. */
  readonly holeCount: number;
  /** Up to the last hole on which anybody has a score. */
  readonly holesPlayed: number;
  /** It is over, and its last holes were never played. */
  readonly isCutShort: boolean;
  /** Over the holes played if it was cut short, and otherwise over them all. */
  readonly par: number;
  readonly players: readonly PlayerLine[];
  /** The line that the players make together, if their way to play has one. */
  readonly team: Line | undefined;
  /** The players, then any team. */
  readonly lines: readonly Line[];
  readonly isOver: boolean;
  /** Who leads, or has won once it is over, as the way to play says. */
  readonly leaders: readonly PlayerLine[];
};

export const sum = (scores: readonly Score[]): number =>
  scores.reduce<number>((total, score) => total + (score ?? 0), 0);

function lineOf(name: string, scores: readonly Score[], pars: readonly number[]): Line {
  const total = sum(scores);
  const parsPlayed = pars.filter((_, hole) => scores[hole] != null);
  return { name, scores, total, toPar: total - sum(parsPlayed), played: parsPlayed.length };
}

/** A round from a script may lack the mark, though its player can only have struck with help. */
const mustHaveHadHelp = (round: Round, seat: number): boolean =>
  (round.players[seat]?.help ?? 'none') !== 'none' &&
  sum(round.scores[seat] ?? []) > 0 &&
  round.helpChanges.every((change) => change.seat !== seat) &&
  round.actions.every(({ type }) => type !== 'pickUp');

const marksOf = (round: Round, seat: number): Mark[] =>
  MARKS.filter(
    (mark) =>
      round.marks.some((made) => made.seat === seat && made.mark === mark) ||
      (mark === 'help' && mustHaveHadHelp(round, seat)),
  );

export function scorecardOf(round: Round): Scorecard {
  const way = wayToPlay(round);
  const pars = round.course.holes.map(({ par }) => par);
  const isOver = round.turn === null;
  const holesPlayed =
    pars.findLastIndex((_, hole) => round.scores.some((row) => row[hole] != null)) + 1;
  const isCutShort = isOver && holesPlayed < holeCount(round);
  const players = seatsOnCard(round).map((seat): PlayerLine => {
    const { name, badge, colour } = playerAt(round, seat);
    const scores = pars.map((_, hole) => round.scores[seat]?.[hole] ?? null);
    const hasLeft = round.away.includes(seat) && (!isOver || scores[holesPlayed - 1] === null);
    const marks = marksOf(round, seat);
    return { ...lineOf(name, scores, pars), badge, colour, seat, marks, hasLeft };
  });
  const teamScores = pars.map((_, hole) => way.team?.scoreOn(round, hole) ?? null);
  const team = way.team && lineOf(way.team.name, teamScores, pars);
  return {
    course: visibleName(round.course.name),
    startedAt: round.startedAt,
    holes: pars.map((par, index) => ({ number: holeNumber(round, index), par })),
    holeCount: holeCount(round),
    holesPlayed,
    isCutShort,
    par: sum(holesToShow(pars, { isCutShort, holesPlayed })),
    players,
    team,
    lines: team ? [...players, team] : players,
    isOver,
    leaders: way.leaders(players),
  };
}

/** A card with no score at all keeps its holes, as a table needs some. */
const holesToShow = <Hole>(
  holes: readonly Hole[],
  { isCutShort, holesPlayed }: Pick<Scorecard, 'isCutShort' | 'holesPlayed'>,
): readonly Hole[] => (isCutShort && holesPlayed > 0 ? holes.slice(0, holesPlayed) : holes);

/** A card to be drawn: if it was cut short, it ends where the play did. */
export const asPlayed = (card: Scorecard): Scorecard => ({
  ...card,
  holes: holesToShow(card.holes, card),
});

/** The number on the flag of the last hole that a line has a score for. */
export const lastHoleOf = ({ holes }: Scorecard, { scores }: Line): number | undefined =>
  holes[scores.findLastIndex((score) => score !== null)]?.number;

/** `3 of 18 holes`. */
export const howFar = (card: Scorecard): string =>
  `${card.holesPlayed} of ${counted(card.holeCount, 'hole')}`;

/** For people to read: `-3`, `0` or `+2`. */
export const signed = (toPar: number): string => (toPar > 0 ? `+${toPar}` : `${toPar}`);
