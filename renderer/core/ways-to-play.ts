import { holeCount, type Round, type Score, seatsInPlay, type Turn } from './round.ts';

/** How somebody stands after the holes that they have finished. */
export type Standing = { readonly played: number; readonly toPar: number };

/** Whose turn is next, and who is winning. It is the same for both games. */
export type WayToPlay = {
  /** The seat that tees off first on a hole. */
  opener(round: Round, hole: number): number | undefined;
  /**
   * The turn after a stroke or a pick-up, or undefined if that ended the hole. `played` is the turn
   * as the stroke left it. If its player `hasFinished` the hole, their score is in `round` already.
   */
  nextTurn(round: Round, played: Turn, hasFinished: boolean): Turn | undefined;
  /** Who leads: several in a tie, and nobody before a hole is finished. */
  leaders<Player extends Standing>(players: readonly Player[]): Player[];
  /** A line of the card, below the players', that they make together. */
  readonly team?: { readonly name: string; scoreOn(round: Round, hole: number): Score };
};

const onTee = (hole: number, seat: number | undefined): Turn | undefined =>
  seat === undefined ? undefined : { hole, seat, strokes: 0, ball: null };

/** Each player holes out before the next tees off, in the order of their seats. */
const ONE_AT_A_TIME: WayToPlay = {
  opener: (round) => seatsInPlay(round)[0],
  nextTurn(round, played, hasFinished) {
    if (!hasFinished) return played;
    const next = seatsInPlay(round).find((seat) => seat > played.seat);
    return onTee(played.hole, next);
  },
  leaders(players) {
    // Only those who played the most holes can lead, so leaving early wins nothing.
    const most = Math.max(1, ...players.map(({ played }) => played));
    const stayers = players.filter(({ played }) => played === most);
    const best = Math.min(...stayers.map(({ toPar }) => toPar));
    return stayers.filter(({ toPar }) => toPar === best);
  },
};

/** The same, and the best score on each hole is the family's. A computer rival is no part of it. */
const BEST_BALL: WayToPlay = {
  ...ONE_AT_A_TIME,
  team: {
    name: 'Best ball',
    scoreOn(round, hole) {
      const scores = round.players.flatMap(({ rival }, seat) =>
        rival ? [] : (round.scores[seat]?.[hole] ?? []),
      );
      return scores.length > 0 ? Math.min(...scores) : null;
    },
  },
};

/** The only code that reads from a round which way it is played. */
export const wayToPlay = (round: Round): WayToPlay =>
  round.house.team ? BEST_BALL : ONE_AT_A_TIME;

/** The first turn on a hole, or null past the last hole. */
export const firstTurn = (round: Round, hole: number): Turn | null =>
  hole < holeCount(round) ? (onTee(hole, wayToPlay(round).opener(round, hole)) ?? null) : null;
