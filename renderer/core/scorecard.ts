import type { Look } from './player.ts';
import { MARKS, type Mark, playerAt, type Round, type Score } from './round.ts';
import { wayToPlay } from './ways-to-play.ts';

export type Line = {
  readonly name: string;
  readonly scores: readonly Score[];
  /** Both count finished holes only. */
  readonly total: number;
  readonly toPar: number;
  readonly played: number;
};

export type PlayerLine = Line & Look & { readonly marks: readonly Mark[] };

/** Holes, pars, players and strokes, whichever game made them. */
export type Scorecard = {
  readonly course: string;
  readonly startedAt: string | undefined;
  readonly holes: readonly { readonly number: number; readonly par: number }[];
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

function marksOf(round: Round, seat: number): Mark[] {
  const beganWithHelp = (round.players[seat]?.help ?? 'none') !== 'none';
  return MARKS.filter(
    (mark) =>
      (mark === 'help' && beganWithHelp) ||
      round.marks.some((made) => made.seat === seat && made.mark === mark),
  );
}

export function scorecardOf(round: Round): Scorecard {
  const way = wayToPlay(round);
  const pars = round.course.holes.map(({ par }) => par);
  const players = round.players.map((_, seat) => {
    const { name, badge, colour } = playerAt(round, seat);
    const scores = pars.map((_, hole) => round.scores[seat]?.[hole] ?? null);
    return { ...lineOf(name, scores, pars), badge, colour, marks: marksOf(round, seat) };
  });
  const teamScores = pars.map((_, hole) => way.team?.scoreOn(round, hole) ?? null);
  const team = way.team && lineOf(way.team.name, teamScores, pars);
  return {
    course: round.course.name,
    startedAt: round.startedAt,
    holes: pars.map((par, index) => ({ number: round.firstHole + index, par })),
    par: sum(pars),
    players,
    team,
    lines: team ? [...players, team] : players,
    isOver: round.turn === null,
    leaders: way.leaders(players),
  };
}

/** For people to read: `-3`, `0` or `+2`. */
export const signed = (toPar: number): string => (toPar > 0 ? `+${toPar}` : `${toPar}`);
