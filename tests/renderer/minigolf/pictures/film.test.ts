import { expect, test } from 'vitest';
import { ADVENTURE } from '../../../../holes/adventure.ts';
import { course } from '../../../../holes/course.ts';
import { createRandom } from '../../../../renderer/core/random.ts';
import { judgeTake } from '../../../../renderer/core/referee.ts';
import { ballsIn, playerAt } from '../../../../renderer/core/round.ts';
import { minigolfFilm } from '../../../../renderer/minigolf/pictures/film.ts';
import { createHoleView } from '../../../../renderer/minigolf/pictures/hole-view.ts';
import { showAllBalls } from '../../../../renderer/minigolf/pictures/show-all-balls.ts';
import { lieOf, MINIGOLF } from '../../../../renderer/minigolf/referee.ts';
import { createFramebuffer, point } from '../../../../renderer/tandy/framebuffer.ts';
import { sized } from '../../../soak.ts';
import { fresh, played, TAP } from '../../core/rounds.ts';
import { anyStroke } from '../holes.ts';

const EIGHT = [...'ABCDEFGH'].map((name) => ({ name }));
const hit = (angle, power) => ({ type: 'stroke', angle, power, tick: 0 });
const takeOf = (round, stroke) => ({ round, turn: round.turn, stroke });

/** The colours at some points, at the end of a stroke's film or so many ticks after the strike. */
function coloursAt(take, points, ticks?) {
  const [film, screen] = [minigolfFilm(take), createFramebuffer()];
  film.draw(screen, true, ticks === undefined ? film.length : film.struckAt + ticks);
  return points.map((at) => point(screen, ...at));
}

test.for(ADVENTURE.holes)(
  'on $name, erasing eight balls gives back the board, byte for byte',
  (hole) => {
    const random = createRandom(hole.name.length);
    let round = fresh({ mode: 'knocks', players: EIGHT, course: course('One', [hole]) });
    const view = createHoleView(lieOf(round, round.turn).terrain, 1);
    const screen = createFramebuffer();
    const show = (stamps, isFresh = false) =>
      view(screen, isFresh, { stamps, clock: 0, status() {} });
    show([], true);
    const board = screen.slice();
    for (let count = 0; round.turn && count < sized(10, 56); count++) {
      const take = takeOf(round, { type: 'stroke', ...anyStroke(random) });
      const judged = judgeTake(MINIGOLF, take);
      const { length, sightAt } = showAllBalls(take, judged.path.trace(), judged);
      show(sightAt(0).stamps);
      expect(Buffer.compare(screen, board)).not.toBe(0);
      for (let tick = 1; tick < length; tick += sized(9, 1)) show(sightAt(tick).stamps);
      show([]);
      expect(Buffer.compare(screen, board)).toBe(0);
      round = played(round, take.stroke);
    }
  },
);

test("every ball has its player's colour, and where two overlap the next to play is seen", () => {
  const round = played(fresh({ mode: 'together', players: EIGHT }), TAP, TAP, hit(0, 2));
  const [first, , third, fourth] = [0, 1, 2, 3].map((seat) => playerAt(round, seat).colour);
  const points = [52, 88, 148].map((x) => [x, 100]);
  expect(coloursAt(takeOf(round, hit(0, 3)), points)).toEqual([first, third, fourth]);
});

test('a knocked ball lies still until it is hit, and ends where the round has it', () => {
  const round = played(fresh({ mode: 'knocks' }), hit(0, 2));
  const take = takeOf(round, hit(0, 3));
  const [ann, ben] = [0, 1].map((seat) => playerAt(round, seat).colour);
  const ends = ballsIn(played(round, take.stroke).turn).map(({ ball }) => ball);
  expect(coloursAt(take, [[88, 100]], 5)).toEqual([ann]);
  expect(coloursAt(take, ends)).toEqual([ann, ben]);
  expect(minigolfFilm(take).report).toMatch(/Ann was knocked\.$/);
});

test('once all of a team have struck, their balls gather at the one chosen', () => {
  const round = played(fresh({ mode: 'team' }), hit(0, 3));
  const take = takeOf(round, TAP);
  const [own, chosen] = [52, 148].map((x) => [x, 100]);
  expect(coloursAt(take, [own], 35)).toEqual([playerAt(round, 1).colour]);
  expect(coloursAt(take, [own, chosen])).toEqual([1, playerAt(round, 0).colour]);
});
