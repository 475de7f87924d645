import { describe, expect, it } from 'vitest';
import { withRounds } from '../../../../renderer/album/keeping/gains.ts';
import { stickersOnPage } from '../../../../renderer/album/stickers/award.ts';
import { STICKER_NAMES } from '../../../../renderer/album/stickers/names.ts';
import { RULES } from '../../../../renderer/album/stickers/rules.ts';
import { SPORTS } from '../../../../renderer/app/sports.ts';
import { BIG_NINE } from '../../../../renderer/big-golf/rules/course.ts';
import { advance } from '../../../../renderer/core/advance.ts';
import { albumWith, joinAlbums, pageOf } from '../../../../renderer/core/album.ts';
import { startRound } from '../../../../renderer/core/start-round.ts';
import { BUILT_IN } from '../../../../renderer/minigolf/catalogue.ts';
import {
  drops,
  starsAtStake,
  startSession,
} from '../../../../renderer/minigolf/trick-shots/session.ts';
import { TRICK_SHOTS } from '../../../../renderer/minigolf/trick-shots/table.ts';
import { ANN, aided, PICK_UP, shot, TAP } from './rounds.ts';

/** Ann nudges her ball round holes `first` to `last` of a shipped course, until each is in. */
function nudged(source, first, last, move = source === 'links' ? shot('PT', 0, 2) : TAP) {
  const [game, course] =
    source === 'links' ? ['links', BIG_NINE] : ['minigolf', BUILT_IN.get(source)];
  const { referee } = SPORTS[game];
  let round = startRound({
    id: `${source}-${first}`,
    game,
    rules: referee.rules,
    source,
    course: { ...course, holes: course.holes.slice(first - 1, last) },
    firstHole: first,
    players: [ANN],
  });
  while (round.turn) round = advance(round, move, referee);
  return round;
}

const pageAfter = (...rounds) => pageOf(withRounds({}, rounds, SPORTS), ANN.id);
const visits = (...sources) => sources.map((source) => nudged(source, 1, 1));

/** Ann plays the first few trick shots by their solutions, and the last of them perhaps too softly. */
function tricksPlayed(count, { missesLast = false } = {}) {
  const gains = TRICK_SHOTS.slice(0, count).flatMap(({ id, solution }, index) => {
    const stroke = missesLast && index === count - 1 ? { ...solution, power: 1 } : solution;
    const session = startSession(index, [ANN]);
    const trickShots = { [id]: starsAtStake(session) };
    return drops(session, stroke) ? albumWith(ANN.id, { trickShots }) : [];
  });
  return pageOf(gains.reduce(joinAlbums), ANN.id);
}

const CASES = {
  explorer: {
    wins: {
      'five places': () =>
        pageAfter(...visits('classic', 'adventure', 'seaside', 'winter', 'space')),
    },
    misses: {
      'picking up in the fifth': () =>
        pageAfter(
          ...visits('classic', 'adventure', 'seaside', 'winter'),
          nudged('space', 1, 1, PICK_UP),
        ),
    },
  },
  wholeCourse: {
    wins: {
      'Classic, in two rounds': () => pageAfter(nudged('classic', 1, 9), nudged('classic', 10, 18)),
      "big golf's nine": () => pageAfter(nudged('links', 1, 9)),
    },
    misses: {
      'all of Classic but its first': () => pageAfter(nudged('classic', 2, 18)),
      "eight of big golf's nine": () => pageAfter(nudged('links', 1, 8)),
    },
  },
  hatTrick: {
    wins: { 'holing three': () => tricksPlayed(3) },
    misses: { 'missing the third': () => tricksPlayed(3, { missesLast: true }) },
  },
  wizard: {
    wins: { 'holing them all': () => tricksPlayed(TRICK_SHOTS.length) },
    misses: { 'missing the last': () => tricksPlayed(TRICK_SHOTS.length, { missesLast: true }) },
  },
};

describe.each(STICKER_NAMES.filter((name) => RULES[name].page))('%s', (name) => {
  const { wins = {}, misses = {} } = CASES[name] ?? {};

  it('has a page that wins it, and one that does not', () => {
    expect(Object.keys(wins)).not.toEqual([]);
    expect(Object.keys(misses)).not.toEqual([]);
  });

  it.each(Object.entries(wins))('is won: %s', (_, play) => {
    expect(stickersOnPage(play())).toContain(name);
  });

  it.each(Object.entries(misses))('is not won: %s', (_, play) => {
    expect(stickersOnPage(play())).not.toContain(name);
  });
});

it('gives those for stars with the caddie and lots of help', () => {
  const rounds = [nudged('classic', 1, 18), ...visits('adventure', 'seaside', 'winter', 'space')];
  const page = pageAfter(...rounds.map((round) => aided(round, 'lots')));
  expect(stickersOnPage(page)).toEqual(['explorer', 'wholeCourse']);
});

it("gives those for trick shots after every hint, and counts no later version's towards Wizard", () => {
  const holed = (ids) =>
    pageOf(albumWith(ANN.id, { trickShots: Object.fromEntries(ids.map((id) => [id, 1])) }), ANN.id);
  const ids = TRICK_SHOTS.map(({ id }) => id);
  expect(stickersOnPage(holed(ids))).toEqual(['hatTrick', 'wizard']);
  expect(stickersOnPage(holed(ids.with(0, 'later')))).toEqual(['hatTrick']);
});

// The rules hold these numbers themselves, so that a page is judged without building a course.
it('counts on eighteen holes in every course of mini golf', () => {
  for (const { holes } of BUILT_IN.values()) expect(holes).toHaveLength(18);
});
