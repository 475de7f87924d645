import type { Look } from './player.ts';
import type { GameName, HouseRules } from './round.ts';

/** One finished round, as the history lists it. */
export type CardSummary = {
  readonly id: string;
  readonly game: GameName;
  readonly course: string;
  readonly startedAt: string;
  readonly holes: number;
  /** Fewer than `holes`, if the round was cut short. */
  readonly holesPlayed: number;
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
  /** Not counting a hole on which the player took a stroke back. */
  readonly holesInOne: number;
  /** The lowest to par among the player's longest whole rounds with no undo. */
  readonly best: PlayerResult | null;
  /** Strokes a hole. */
  readonly average: number | null;
  /** The last thirty at most, oldest first. */
  readonly recent: readonly PlayerResult[];
};

/** The lowest total by a person, in a whole round with no undo, on one layout of holes. */
export type CourseRecord = PlayerResult &
  Look & {
    readonly game: GameName;
    readonly name: string;
    readonly helped: boolean;
    readonly house: Pick<HouseRules, 'limit' | 'lipOut'>;
    /** For a course of the family's: which has this layout now, or null if it is rebuilt or gone. */
    readonly own?: { readonly id: string | null } | undefined;
  };
