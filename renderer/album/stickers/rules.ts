import { MOST_STARS, type Page } from '../../core/album.ts';
import { strokesOff } from '../../core/head-start.ts';
import { takesIn } from '../../core/replay.ts';
import { is1989 } from '../../core/round.ts';
import { sum } from '../../core/scorecard.ts';
import { isHelpedBall, sharesScore } from '../../core/ways-to-play.ts';
import type { Passed, Touched } from '../../minigolf/feats.ts';
import { TRICK_SHOTS } from '../../minigolf/trick-shots/table.ts';
import type { PlayerFacts, PuttFacts, RoundFacts, ShotFacts } from './evidence.ts';
import type { StickerName } from './names.ts';

/**
 * A sticker is won if any of these says so. A round is judged after every hole and nothing is taken
 * away, so whatever more play could make untrue must wait until the round is over.
 */
export type StickerRule = {
  readonly putt?: (putt: PuttFacts) => boolean;
  readonly shot?: (shot: ShotFacts) => boolean;
  readonly round?: (played: RoundFacts) => boolean;
  readonly page?: (page: Page) => boolean;
};

/** Explorer's sentence names these, so a new course does not join them. */
const PLACES = ['classic', 'adventure', 'seaside', 'winter', 'space'];

/** To ask the course itself would build it, and every page is judged when the album is read. */
const holesOn = (source: string): number => (source === 'links' ? 9 : 18);

const starred = (stars: readonly number[] = []): number => stars.filter((won) => won > 0).length;

const isAce = ({ holed, isFirstTry }: PuttFacts | ShotFacts): boolean => holed && isFirstTry;

const passing = (kind: Passed): StickerRule => ({
  putt: ({ holeHas, feats }) => holeHas(kind) && feats().passed.includes(kind),
});

const banksAtLeast = ({ bounces, feats }: PuttFacts, count: number): boolean =>
  bounces >= count && feats().banks >= count;

const touches = ({ holeHas, feats }: PuttFacts, kind: Touched): boolean =>
  holeHas(kind) && feats().touched.includes(kind);

/** Whether the player has finished a hole that so many other people have finished too. */
const hasCompany = ({ player, others }: RoundFacts, people: number): boolean =>
  player.stars.some(
    (won, hole) =>
      won > 0 && others.filter(({ isPerson, stars }) => isPerson && stars[hole]).length >= people,
  );

/** Those who played just the same holes. Nobody is beaten by going home. */
const opponentsOf = ({ player, others }: RoundFacts): PlayerFacts[] =>
  others.filter(({ scores }) =>
    scores.every((score, hole) => (score === null) === (player.scores[hole] === null)),
  );

function netAfter({ scores, headStart }: PlayerFacts, hole: number): number {
  const played = scores.slice(0, hole + 1).filter((score) => score !== null);
  return sum(played) - strokesOff(headStart, played.length);
}

function isComeback(played: RoundFacts): boolean {
  const { card, player } = played;
  const hasWon = card.isOver && card.leaders.some(({ seat }) => seat === player.seat);
  const ledByThree = (other: PlayerFacts): boolean =>
    card.holes.some((_, hole) => netAfter(player, hole) - netAfter(other, hole) >= 3);
  return hasWon && opponentsOf(played).some(ledByThree);
}

/** A ball with lots of help can neither knock nor be knocked, so it shares in any knock on its hole. */
const sharesKnock = ({ replay, round, player }: RoundFacts): boolean =>
  takesIn(replay).some(
    ({ round: before, turn }) =>
      turn.seat === player.seat &&
      isHelpedBall(before, turn) &&
      round.knockedIn?.some(({ hole }) => hole === turn.hole),
  );

export const RULES: Readonly<Record<StickerName, StickerRule>> = {
  inTheCup: { putt: ({ holed }) => holed, shot: ({ holed }) => holed },
  splash: { putt: ({ isSplash }) => isSplash, shot: ({ notice }) => notice === 'water' },
  boing: { putt: (putt) => banksAtLeast(putt, 5) },
  sand: { putt: (putt) => touches(putt, 'sand'), shot: ({ notice }) => notice === 'bunker' },
  snatched: {
    putt: ({ wasReturned, isSplash, feats }) =>
      wasReturned && !isSplash && feats().mishap === 'snatch',
  },
  birdie: { round: ({ player }) => player.stars.includes(MOST_STARS) },
  ace: { putt: isAce, shot: isAce },
  nineHoles: { round: ({ player }) => starred(player.stars) >= 9 },

  pastTheBear: passing('bear'),
  windmill: passing('windmill'),
  drawbridge: passing('drawbridge'),
  pipe: passing('pipe'),
  ramp: passing('ramp'),
  ferry: passing('ferry'),
  ice: { putt: (putt) => putt.holed && touches(putt, 'ice') },
  threeBankAce: { putt: (putt) => isAce(putt) && banksAtLeast(putt, 3) },

  party: { round: (played) => hasCompany(played, 2) },
  teamwork: {
    round: ({ replay, round, player }) =>
      [...replay.moments.map(({ before }) => before), round].some(
        ({ turn }) => turn?.chosen === player.seat && Boolean(turn.waiting?.length),
      ),
  },
  knockIn: {
    putt: ({ knocksIn }) => knocksIn,
    round: (played) => played.player.knockedIn.length > 0 || sharesKnock(played),
  },
  homeMade: {
    round: (played) => played.round.source?.startsWith('own:') === true && hasCompany(played, 1),
  },
  robot: {
    round: (played) =>
      played.card.isOver &&
      played.player.played >= 3 &&
      opponentsOf(played).some(({ isPerson, net }) => !isPerson && played.player.net < net),
  },
  comeback: { round: isComeback },
  oldGame: { round: ({ round, player }) => is1989(round) && starred(player.stars) >= 1 },
  wholeOldGame: { round: ({ round, player }) => is1989(round) && starred(player.stars) >= 18 },

  bigDrive: { shot: ({ metres }) => metres >= 200 },
  tree: { shot: ({ notice }) => notice === 'tree' },
  longPutt: { shot: ({ holed, metres }) => holed && metres >= 10 },
  underPar: {
    round: ({ card, player: { played, toPar, marks } }) =>
      card.isOver && played >= 9 && toPar < 0 && !marks.includes('undo') && !sharesScore(card.mode),
  },
  explorer: { page: ({ stars }) => PLACES.every((source) => starred(stars[source]) > 0) },
  wholeCourse: {
    page: ({ stars }) =>
      Object.entries(stars).some(([source, won]) => starred(won) >= holesOn(source)),
  },
  hatTrick: { page: ({ trickShots }) => starred(Object.values(trickShots)) >= 3 },
  wizard: { page: ({ trickShots }) => TRICK_SHOTS.every(({ id }) => trickShots[id]) },
};
