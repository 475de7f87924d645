import type { Look } from './player.ts';
import type { GameName } from './round.ts';

/** One finished round, as the history lists it. */
export type CardSummary = {
  readonly id: string;
  readonly game: GameName;
  readonly course: string;
  readonly startedAt: string;
  readonly holes: number;
  readonly winners: readonly (Look & { readonly name: string })[];
  readonly players: number;
  /** The winners' score. */
  readonly toPar: number;
};

export type HistoryPage = { readonly total: number; readonly cards: readonly CardSummary[] };

/** One player's part in one finished round. */
export type PlayerResult = {
  readonly roundId: string;
  readonly course: string;
  readonly startedAt: string;
  readonly holes: number;
  readonly total: number;
  readonly toPar: number;
};

export type PlayerStats = {
  readonly rounds: number;
  /** The best and the holes in one leave out rounds in which the player used undo. */
  readonly holesInOne: number;
  /** The lowest to par among the player's longest rounds. */
  readonly best: PlayerResult | null;
  /** Strokes a hole. */
  readonly average: number | null;
  /** The last thirty at most, oldest first. */
  readonly recent: readonly PlayerResult[];
};

/** The lowest total by a person, without undo, over a course's first so many holes. */
export type CourseRecord = PlayerResult &
  Look & { readonly game: GameName; readonly name: string; readonly helped: boolean };
