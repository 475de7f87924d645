import {
  FORM_HOLES,
  type FormQuery,
  type Forms,
  formFrom,
  formKey,
} from '../../renderer/core/head-start.ts';
import { onceFor } from '../../renderer/core/remember.ts';
import { sharesScore } from '../../renderer/core/ways-to-play.ts';
import type { StoreContext } from './context.ts';
import { replayStored } from './replay-stored.ts';
import type { RoundSummary } from './round-summary.ts';
import { readRound, type StoredRound } from './rounds.ts';

// The summaries say which rounds a player was in, and only the latest few of those are read. So a
// long history costs no more than a short one, and no summary has to hold a score for every hole.

/** Somebody who picks up nearly every ball is not looked for all through the history. */
const MOST_ROUNDS = 50;

/** Only playing a round again tells. If that cannot be done, a player's worst holes are suspect. */
async function pickUpsIn(round: StoredRound): Promise<(seat: number, hole: number) => boolean> {
  if (round.actions.every(({ type }) => type !== 'pickUp')) return () => false;
  const replayed = await replayStored(round);
  if (!replayed) {
    const worst = Math.max(...round.scores.flat().map(Number));
    return (seat, hole) => round.scores[seat]?.[hole] === worst;
  }
  const turns = replayed.moments.flatMap(({ before, action }) =>
    action.type === 'pickUp' ? (before.turn ?? []) : [],
  );
  return (seat, hole) => turns.some((turn) => turn.seat === seat && turn.hole === hole);
}

/** By `formKey`: the strokes over par on each hole that was played out, the last first. */
type HolesByPlayer = ReadonlyMap<string | undefined, readonly number[]>;

async function holesIn(round: StoredRound): Promise<HolesByPlayer> {
  const wasPickedUp = await pickUpsIn(round);
  const holesOf = (seat: number): number[] =>
    round.course.holes.flatMap(({ par }, hole) => {
      const score = round.scores[seat]?.[hole];
      return score == null || wasPickedUp(seat, hole) ? [] : score - par;
    });
  return new Map(round.players.map((player, seat) => [formKey(player), holesOf(seat).reverse()]));
}

/** A summary is replaced when its round's file changes, and what was read is forgotten with it. */
const memoryOf = onceFor((_: RoundSummary): { holes?: HolesByPlayer } => ({}));

async function readHoles(context: StoreContext, summary: RoundSummary): Promise<HolesByPlayer> {
  const { id } = summary;
  const { rounds, unreadable } = await context.enqueue(() => readRound(context, id, 'history'));
  const round = rounds.find((found) => found.id === id);
  if (!round && unreadable) throw unreadable;
  return round ? holesIn(round) : new Map();
}

/** Rejects if a round that counts cannot be read. A team's holes are nobody's own. */
export async function recentForm(
  context: StoreContext,
  newestFirst: readonly RoundSummary[],
  { game, players }: FormQuery,
): Promise<Forms> {
  const rounds = newestFirst.filter(({ terms }) => terms.game === game && !sharesScore(terms.mode));
  const forms = new Map<string, Forms[string]>();
  for (const key of players.flatMap((player) => formKey(player) ?? [])) {
    const theirs = rounds.filter((it) => it.players.some(({ who }) => formKey(who) === key));
    const holes: number[] = [];
    for (const summary of theirs.slice(0, MOST_ROUNDS)) {
      if (holes.length >= FORM_HOLES) break;
      const memory = memoryOf(summary);
      memory.holes ??= await readHoles(context, summary);
      holes.push(...(memory.holes.get(key) ?? []));
    }
    forms.set(key, formFrom(holes));
  }
  return Object.fromEntries(forms);
}
