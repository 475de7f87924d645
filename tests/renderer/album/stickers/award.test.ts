import { describe, expect, it } from 'vitest';
import { awardsIn } from '../../../../renderer/album/stickers/award.ts';
import { STICKER_NAMES } from '../../../../renderer/album/stickers/names.ts';
import { RULES } from '../../../../renderer/album/stickers/rules.ts';
import { advance } from '../../../../renderer/core/advance.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { MODES } from '../../../../renderer/core/round.ts';
import { MINIGOLF } from '../../../../renderer/minigolf/referee.ts';
import { sized } from '../../../soak.ts';
import { across, anyStroke } from '../../minigolf/holes.ts';
import { ROUND_CASES } from './round-cases.ts';
import { ANN, aided, BEN, putt, ROBOT, replayOf, SINK, yard } from './rounds.ts';

const stickersOfAnn = (round) =>
  awardsIn(replayOf(round)).flatMap(({ seat, sticker }) =>
    round.players[seat].id === ANN.id ? sticker : [],
  );

describe.each(STICKER_NAMES.filter((name) => !RULES[name].page))('%s', (name) => {
  const { wins = {}, misses = {} } = ROUND_CASES[name] ?? {};

  it('has a round that wins it, and one that does not', () => {
    expect(Object.keys(wins)).not.toEqual([]);
    expect(Object.keys(misses)).not.toEqual([]);
  });

  it.each(Object.entries(wins))('is won: %s', (_, play) => {
    expect(stickersOfAnn(play())).toContain(name);
  });

  it.each(['some', 'lots'])('can be won with the caddie and help set to %s', (help) => {
    expect(Object.values(wins).flatMap((play) => stickersOfAnn(aided(play(), help)))).toContain(
      name,
    );
  });

  it.each(Object.entries(misses))('is not won: %s', (_, play) => {
    expect(stickersOfAnn(play())).not.toContain(name);
  });
});

it('judges a round that was stored under the first rules', () => {
  expect(stickersOfAnn(yard({ rules: 1 })(putt(35, 6)))).toContain('threeBankAce');
});

it('gives nothing to a robot or a guest, or for practice', () => {
  const visitors = yard({ players: [ROBOT, { name: 'Guest' }] })(SINK, SINK);
  expect(awardsIn(replayOf(visitors))).toEqual([]);
  expect(awardsIn(replayOf(yard({ practice: true })(SINK)))).toEqual([]);
});

it('gives only what is wanted', () => {
  const replayed = replayOf(yard({ players: [ANN, BEN] })(SINK, SINK));
  const isWanted = ({ seat, sticker }) => seat === 1 && sticker === 'ace';
  expect(awardsIn(replayed, isWanted)).toEqual([{ seat: 1, sticker: 'ace' }]);
});

it.each(MODES)('never gives early what the rest of a round makes untrue: %s', (mode) => {
  const pieces = [across('bear', 80, 96, { period: 240 }), across('sand', 150, 160)];
  const play = yard({ pieces, holes: 3, mode, source: 'own:yard', players: [ANN, BEN, ROBOT] });
  for (let seed = 0; seed < sized(1, 100); seed++) {
    const random = createRandom(seed);
    let [round, before] = [play(), []];
    while (round.turn) {
      const { hole } = round.turn;
      const stroke = random() < 0.4 ? SINK : anyStroke(random);
      round = advance(round, { type: 'stroke', ...stroke }, MINIGOLF);
      if (round.turn?.hole === hole) continue;
      const now = awardsIn(replayOf(round));
      expect(now).toEqual(expect.arrayContaining(before));
      before = now;
    }
    expect(before).not.toEqual([]);
  }
});
