import type {
  CardSummary,
  CourseRecord,
  PlayerResult,
  PlayerStats,
} from '../../renderer/core/history.ts';
import type { GameName } from '../../renderer/core/round.ts';
import { sum } from '../../renderer/core/scorecard.ts';
import type { NameOf } from './roster.ts';
import { has, type PlayerSummary, type RoundSummary } from './round-summary.ts';

const RECENT_ROUNDS = 30;

/** One player in one round. */
type Played = { readonly summary: RoundSummary; readonly player: PlayerSummary };

const playerResult = (
  { id, course, startedAt }: RoundSummary,
  player: PlayerSummary,
): PlayerResult => ({
  roundId: id,
  course,
  startedAt,
  holes: player.played,
  total: player.total,
  toPar: player.toPar,
});

export function cardSummary(summary: RoundSummary, nameOf: NameOf): CardSummary {
  const { id, game, course, startedAt, players } = summary;
  const winners = players.filter((player) => has(player, 'won'));
  return {
    id,
    game,
    course,
    startedAt,
    holes: winners[0]?.played ?? 0,
    winners: winners.map((player) => ({
      name: nameOf(player),
      badge: player.badge,
      colour: player.colour,
    })),
    players: players.length,
    toPar: winners[0]?.toPar ?? 0,
  };
}

/** Lip-outs only make a hole harder, so a round played with them may hold a record too. */
const canHoldRecord = ({ firstHole, holes }: RoundSummary, player: PlayerSummary): boolean =>
  firstHole === 1 && player.played === holes && !has(player, 'rival') && !has(player, 'undo');

/** One for each game, course and length, the latest played first. A tie leaves a record standing. */
export function courseRecords(
  newestFirst: readonly RoundSummary[],
  nameOf: NameOf,
): CourseRecord[] {
  const holders = new Map<string, Played>();
  for (const summary of newestFirst) {
    const key = `${summary.game} ${summary.holes} ${summary.source}`;
    let holder = holders.get(key);
    for (const player of summary.players) {
      // Each round is older than the last, so an equal score in it was set first.
      const margin = (holder?.player.total ?? Number.POSITIVE_INFINITY) - player.total;
      const takesIt = margin > 0 || (margin === 0 && holder?.summary !== summary);
      if (takesIt && canHoldRecord(summary, player)) holder = { summary, player };
    }
    if (holder) holders.set(key, holder);
  }
  return Array.from(holders.values(), ({ summary, player }) => ({
    game: summary.game,
    name: nameOf(player),
    badge: player.badge,
    colour: player.colour,
    helped: has(player, 'help') || has(player, 'caddie'),
    ...playerResult(summary, player),
  }));
}

/** A longer round beats a shorter, and in a tie the older stands. */
function better(newer: Played | undefined, older: Played): Played {
  if (!newer) return older;
  const lead = newer.player.played - older.player.played || older.player.toPar - newer.player.toPar;
  return lead > 0 ? newer : older;
}

export function playerStats(
  newestFirst: readonly RoundSummary[],
  playerId: string,
  game: GameName,
): PlayerStats {
  const rounds: Played[] = [];
  for (const summary of newestFirst) {
    const player = summary.game === game && summary.players.find(({ id }) => id === playerId);
    if (player && player.played > 0) rounds.push({ summary, player });
  }
  const withoutUndo = rounds.filter(({ player }) => !has(player, 'undo'));
  const best = withoutUndo.reduce<Played | undefined>(better, undefined);
  const holes = sum(rounds.map(({ player }) => player.played));
  return {
    rounds: rounds.length,
    holesInOne: sum(withoutUndo.map(({ player }) => player.aces)),
    best: best ? playerResult(best.summary, best.player) : null,
    average: holes > 0 ? sum(rounds.map(({ player }) => player.total)) / holes : null,
    recent: rounds
      .slice(0, RECENT_ROUNDS)
      .map(({ summary, player }) => playerResult(summary, player))
      .reverse(),
  };
}
