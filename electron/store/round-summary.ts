import type { Look } from '../../renderer/core/player.ts';
import { type Replay, replay } from '../../renderer/core/replay.ts';
import type { GameName, HouseRules } from '../../renderer/core/round.ts';
import { scorecardOf } from '../../renderer/core/scorecard.ts';
import { fingerprint, sortedJson } from './fingerprint.ts';
import type { StoredRound } from './rounds.ts';

export type Person = Look & {
  /** None for a player who was never in the roster. */
  readonly id: string | undefined;
  readonly name: string;
  readonly isRival: boolean;
};

/** One player's line of a summary. What is not so is left out, to keep a long history small. */
export type PlayerSummary = {
  readonly who: Person;
  readonly played: number;
  readonly total: number;
  readonly toPar: number;
  /** Not counting a hole on which the player took a stroke back. */
  readonly aces: number | undefined;
  readonly won: true | undefined;
  readonly helped: true | undefined;
  readonly undid: true | undefined;
};

/** What was played, and under which rules. */
export type Terms = {
  readonly game: GameName;
  readonly source: string | undefined;
  readonly course: string;
  readonly layout: string;
  readonly house: Pick<HouseRules, 'limit' | 'lipOut'>;
  readonly firstHole: number;
  readonly holes: number;
};

/** All that the history's lists need of a finished round. */
export type RoundSummary = {
  readonly id: string;
  /** When it started, in milliseconds since 1970. */
  readonly time: number;
  readonly terms: Terms;
  readonly holesPlayed: number;
  readonly players: readonly PlayerSummary[];
};

const NO_PART_OF_PLAY = ['name', 'par', 'colour', 'scenery', 'generator'];

/** The same for any holes that play the same, whatever they are called and however they look. */
export const layoutKey = (holes: readonly object[]): string =>
  fingerprint(sortedJson(holes, NO_PART_OF_PLAY));

/** Loaded when first needed, since they would slow every launch. */
const REFEREES = {
  minigolf: async () => (await import('../../renderer/minigolf/referee.ts')).MINIGOLF,
  links: async () => (await import('../../renderer/big-golf/rules/referee.ts')).BIG_GOLF,
};

/** Only playing a round again tells which holes were undone. Undefined if that cannot be done. */
async function undoneIn(round: StoredRound): Promise<Replay['undone'] | undefined> {
  const referee = await REFEREES[round.game]();
  const replayed = referee.checkCourse(round).ok ? replay(round, referee) : undefined;
  return replayed?.ok ? replayed.value.undone : undefined;
}

export async function summaryOf(round: StoredRound): Promise<RoundSummary> {
  const card = scorecardOf(round);
  const hasDoubtfulAce = card.players.some(
    ({ marks, scores }) => marks.includes('undo') && scores.includes(1),
  );
  const undone = hasDoubtfulAce ? await undoneIn(round) : undefined;
  const players = card.players.map((line): PlayerSummary => {
    const { seat, name, badge, colour, played, total, toPar, marks, scores } = line;
    const { id, rival } = round.players[seat] ?? {};
    const undid = marks.includes('undo');
    const stands = (hole: number): boolean =>
      undone ? !undone.some((it) => it.seat === seat && it.hole === hole) : !undid;
    return {
      who: { id, name, badge, colour, isRival: rival !== undefined },
      played,
      total,
      toPar,
      aces: scores.filter((score, hole) => score === 1 && stands(hole)).length || undefined,
      won: card.leaders.includes(line) || undefined,
      helped: marks.includes('help') || marks.includes('caddie') || undefined,
      undid: undid || undefined,
    };
  });
  const { id, game, source, course, house, startedAt, firstHole } = round;
  const terms: Terms = {
    game,
    source,
    course: card.course,
    layout: layoutKey(course.holes),
    house: { limit: house.limit, lipOut: house.lipOut || course.lipOut === true },
    firstHole,
    holes: card.holeCount,
  };
  return { id, time: Date.parse(startedAt) || 0, terms, holesPlayed: card.holesPlayed, players };
}
