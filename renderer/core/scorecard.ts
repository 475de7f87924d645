import type { Look } from './player.ts';
import { MARKS, type Mark, playerAt, type Round } from './round.ts';

export type Score = number | null;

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
  /** The family's best ball, in a team game. */
  readonly team: Line | undefined;
  readonly isOver: boolean;
  /** Who leads, or has won once it is over. Several in a tie; nobody before a hole is finished. */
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

/** A computer rival is no part of the family's team. */
function bestBall(round: Round, hole: number): Score {
  const scores = round.players.flatMap(({ rival }, seat) =>
    rival ? [] : (round.scores[seat]?.[hole] ?? []),
  );
  return scores.length > 0 ? Math.min(...scores) : null;
}

/** Only those who played the most holes can lead, so leaving early wins nothing. */
function leadersOf(players: readonly PlayerLine[]): PlayerLine[] {
  const most = Math.max(1, ...players.map(({ played }) => played));
  const stayers = players.filter(({ played }) => played === most);
  const best = Math.min(...stayers.map(({ toPar }) => toPar));
  return stayers.filter(({ toPar }) => toPar === best);
}

export function scorecardOf(round: Round): Scorecard {
  const pars = round.course.holes.map(({ par }) => par);
  const players = round.players.map((_, seat) => {
    const { name, badge, colour } = playerAt(round, seat);
    const scores = pars.map((_, hole) => round.scores[seat]?.[hole] ?? null);
    return { ...lineOf(name, scores, pars), badge, colour, marks: marksOf(round, seat) };
  });
  return {
    course: round.course.name,
    startedAt: round.startedAt,
    holes: pars.map((par, index) => ({ number: round.firstHole + index, par })),
    par: sum(pars),
    players,
    team: round.house.team
      ? lineOf(
          'Best ball',
          pars.map((_, hole) => bestBall(round, hole)),
          pars,
        )
      : undefined,
    isOver: round.turn === null,
    leaders: leadersOf(players),
  };
}

/** For people to read: `-3`, `0` or `+2`. */
export const signed = (toPar: number): string => (toPar > 0 ? `+${toPar}` : `${toPar}`);
