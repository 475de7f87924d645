import type {
  CardSummary,
  CourseRecord,
  PlayerResult,
  PlayerStats,
} from '../../renderer/core/history.ts';
import type { Look, Roster } from '../../renderer/core/player.ts';
import type { GameName } from '../../renderer/core/round.ts';
import { sum } from '../../renderer/core/scorecard.ts';
import type { OwnCourse } from '../../renderer/ui/state.ts';
import { layoutKey, type PlayerSummary, type RoundSummary, type Terms } from './round-summary.ts';

const RECENT_ROUNDS = 30;

/** One player in one round. */
type Played = { readonly summary: RoundSummary; readonly player: PlayerSummary };

const playerResult = ({ id, terms, time }: RoundSummary, player: PlayerSummary): PlayerResult => ({
  roundId: id,
  course: terms.course,
  startedAt: new Date(time).toISOString(),
  holes: player.played,
  total: player.total,
  toPar: player.toPar,
});

/** As the player is today. One who has left the roster is as they were on the card. */
function asNow({ who }: PlayerSummary, { players }: Roster): Look & { readonly name: string } {
  const { name, badge, colour } = players.find(({ id }) => id === who.id) ?? who;
  return { name, badge, colour };
}

export function cardSummary(summary: RoundSummary, roster: Roster): CardSummary {
  const { id, time, terms, holesPlayed, players } = summary;
  const winners = players.filter(({ won }) => won);
  return {
    id,
    game: terms.game,
    course: terms.course,
    startedAt: new Date(time).toISOString(),
    holes: terms.holes,
    holesPlayed,
    winners: winners.map((player) => asNow(player, roster)),
    players: players.length,
    toPar: winners[0]?.toPar ?? 0,
  };
}

/** Only every hole of a round, played with no undo, can be a record or a player's best. */
const isWholeRound = ({ summary, player }: Played): boolean =>
  player.played === summary.terms.holes && !player.undid;

/** The family's course that has this layout now. The one that it was played as comes first. */
function ownCourseOf(
  { source, layout, holes }: Terms,
  courses: readonly OwnCourse[],
): CourseRecord['own'] {
  if (!source?.startsWith('own:')) return undefined;
  const alike = courses.filter(({ course }) => layoutKey(course.holes.slice(0, holes)) === layout);
  return { id: (alike.find(({ id }) => source === `own:${id}`) ?? alike[0])?.id ?? null };
}

/** One for each layout, the latest played first. A tie leaves a record standing. */
export function courseRecords(
  newestFirst: readonly RoundSummary[],
  roster: Roster,
  courses: readonly OwnCourse[],
): CourseRecord[] {
  const holders = new Map<string, Played>();
  for (const summary of newestFirst.filter(({ terms }) => terms.firstHole === 1)) {
    const key = summary.terms.game + summary.terms.layout;
    let holder = holders.get(key);
    for (const player of summary.players) {
      // Each round is older than the last, so an equal score in it was set first.
      const margin = (holder?.player.total ?? Number.POSITIVE_INFINITY) - player.total;
      const takesIt = margin > 0 || (margin === 0 && holder?.summary !== summary);
      if (takesIt && !player.who.isRival && isWholeRound({ summary, player }))
        holder = { summary, player };
    }
    if (holder) holders.set(key, holder);
  }
  return Array.from(holders.values(), ({ summary, player }) => ({
    game: summary.terms.game,
    house: summary.terms.house,
    own: ownCourseOf(summary.terms, courses),
    helped: player.helped ?? false,
    ...asNow(player, roster),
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
    const player =
      summary.terms.game === game && summary.players.find(({ who }) => who.id === playerId);
    if (player && player.played > 0) rounds.push({ summary, player });
  }
  const best = rounds.filter(isWholeRound).reduce<Played | undefined>(better, undefined);
  const holes = sum(rounds.map(({ player }) => player.played));
  return {
    rounds: rounds.length,
    holesInOne: sum(rounds.map(({ player }) => player.aces ?? 0)),
    best: best ? playerResult(best.summary, best.player) : null,
    average: holes > 0 ? sum(rounds.map(({ player }) => player.total)) / holes : null,
    recent: rounds
      .slice(0, RECENT_ROUNDS)
      .map(({ summary, player }) => playerResult(summary, player))
      .reverse(),
  };
}
