import * as v from 'valibot';
import { IdSchema } from '../../renderer/core/player.ts';
import { ROUND_FILE, type Round, RoundSchema } from '../../renderer/core/round.ts';
import type { StoredKind } from './context.ts';

/** A round from a script may lack these; one in the store may not. */
export type StoredRound = Round & { readonly id: string; readonly startedAt: string };

export const isStorable = (round: Round): round is StoredRound =>
  v.is(IdSchema, round.id) && round.startedAt !== undefined;

const StoredRoundSchema = v.intersect([
  RoundSchema,
  v.object({ id: IdSchema, startedAt: v.string() }),
]);

export const FINISHED_ROUND: StoredKind<StoredRound> = {
  ...ROUND_FILE,
  subject: 'finishedRound',
  schema: StoredRoundSchema,
};

/** `savedAt`, in milliseconds since 1970, puts the latest played first. */
export const UNFINISHED_ROUND: StoredKind<StoredRound & { readonly savedAt: number }> = {
  ...ROUND_FILE,
  subject: 'unfinishedRound',
  schema: v.intersect([StoredRoundSchema, v.object({ savedAt: v.optional(v.number(), 0) })]),
};
