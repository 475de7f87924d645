import { expect, test } from 'vitest';
import { course } from '../../../../holes/course.ts';
import { SPORTS } from '../../../../renderer/app/sports.ts';
import { BIG_NINE } from '../../../../renderer/big-golf/rules/course.ts';
import { bestStrokeOf } from '../../../../renderer/clubhouse/ending/best-stroke.ts';
import { takesOf } from '../../../../renderer/clubhouse/replay/takes.ts';
import { judgeTake } from '../../../../renderer/core/referee.ts';
import { undo } from '../../../../renderer/core/replay.ts';
import { SHIPPED } from '../../../../renderer/minigolf/catalogue.ts';
import { MINIGOLF } from '../../../../renderer/minigolf/referee.ts';
import { sized } from '../../../soak.ts';
import { playersNamed } from '../../app/rig.ts';
import { fresh, PICK_UP, played, SINK, SPLASH, TAP } from '../../core/rounds.ts';
import { lane } from '../../minigolf/holes.ts';
import { simulatedRound } from '../simulated-round.ts';

function chosenIn(round) {
  const best = bestStrokeOf(round, SPORTS);
  return best && [round.players[best.take.turn.seat].name, best.take.turn.hole, best.words];
}

test('a hole in one beats a putt, and a longer putt a shorter', () => {
  expect(chosenIn(played(fresh(), TAP, SINK, SINK))).toEqual([
    'Ben',
    0,
    'A long, long putt! A hole in one!',
  ]);
  expect(chosenIn(played(fresh(), TAP, TAP, SINK, TAP, SINK))).toEqual([
    'Ben',
    0,
    'A long, long putt! In the cup!',
  ]);
});

test('a way through a piece beats the straight line, and is the reason given', () => {
  const [plain] = fresh().course.holes;
  const piped = lane([{ kind: 'pipe', from: [80, 100], to: [220, 100] }], {
    cup: [280, 100],
    par: 2,
  });
  const round = fresh({ course: course('Yard', [plain, piped]), players: [{ name: 'Ann' }] });
  expect(chosenIn(played(round, SINK, SINK))).toEqual([
    'Ann',
    1,
    'Through the pipe! A hole in one!',
  ]);
});

test("a person's stroke comes before a rival's better one, unless they have none to show", () => {
  const round = fresh({ players: [{ name: 'Robo', rival: 'strong' }, { name: 'Ann' }] });
  expect(chosenIn(played(round, SINK, { ...TAP, power: 3 }))).toEqual(['Ann', 0, 'On its way!']);
  expect(chosenIn(played(round, SINK, SPLASH, PICK_UP))[0]).toBe('Robo');
});

test('a splash, a stroke the wrong way and one that was taken back are never chosen', () => {
  const round = played(fresh(), SPLASH, { ...TAP, angle: 180 }, SINK);
  expect(chosenIn(round)).toBeDefined();
  expect(chosenIn(undo(round, MINIGOLF))).toBeUndefined();
});

test('a round whose strokes do not give its scores has none', () => {
  expect(chosenIn({ ...played(fresh(), SINK), actions: [TAP] })).toBeUndefined();
});

test.for([
  ['links', BIG_NINE, 'single'],
  ...SHIPPED.slice(0, sized(1, 6)).map((shipped) => ['minigolf', shipped.course, 'knocks']),
])(
  'in %s, every reason fits its line, and only a ball that dropped is said to',
  ([game, whole, mode]) => {
    const holes = whole.holes.slice(0, sized(2, 18));
    const players = playersNamed(['Ann', 'Ben', 'Cy', 'Di', 'Ed']);
    const round = simulatedRound({ game, mode, players, course: { ...whole, holes } }, 1);
    const { rate, referee } = SPORTS[game];
    const rated = takesOf(SPORTS, round).value.flatMap((take) => {
      const rating = rate(take);
      return rating ? { ...rating, holed: judgeTake(referee, take).holed } : [];
    });
    const isFaulty = ({ merit, words, holed }) =>
      !(merit >= 0) ||
      !/^.{1,36}$/.test(words) ||
      holed !== /in one|In the cup|and in|Holed|Bumped in/.test(words);
    expect(rated.length).toBeGreaterThan(holes.length);
    expect(rated.filter(isFaulty)).toEqual([]);
  },
);
