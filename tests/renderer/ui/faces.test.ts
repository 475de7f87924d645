import { expect, test } from 'vitest';
import { SPORTS } from '../../../renderer/app/sports.ts';
import { BADGES } from '../../../renderer/core/player.ts';
import { HOUSE_1989 } from '../../../renderer/core/round.ts';
import { createFramebuffer } from '../../../renderer/tandy/framebuffer.ts';
import { get } from '../../../renderer/tandy/get-put.ts';
import { drawFace, drawFigure } from '../../../renderer/ui/pictures/faces/faces.ts';
import { MOODS, moodFor } from '../../../renderer/ui/pictures/faces/moods.ts';
import { fresh, SPLASH, TAP } from '../core/rounds.ts';

function drawn(draw) {
  const screen = createFramebuffer();
  draw(screen);
  return screen;
}
const inked = (screen, ...box) => get(screen, ...box).pixels.filter(Boolean).length;

test('every animal has a different face for every mood', () => {
  const faces = BADGES.flatMap((badge) =>
    Object.keys(MOODS).map((mood) =>
      get(
        drawn((screen) => drawFace(screen, badge, mood, 0, 0)),
        0,
        0,
        15,
        15,
      ).pixels.join(),
    ),
  );
  expect(new Set(faces).size).toBe(12 * 7);
});

test.for(Object.keys(MOODS))('an animal in the mood %s moves, and keeps to its room', (mood) => {
  const frames = Array.from({ length: 8 }, (_, beat) =>
    drawn((screen) =>
      drawFigure(screen, { badge: 'rabbit', colour: 12 }, mood, 10, 10, { tick: 6 * beat }),
    ),
  );
  expect(
    new Set(frames.map((frame) => get(frame, 0, 0, 49, 49).pixels.join())).size,
  ).toBeGreaterThan(1);
  for (const frame of frames) expect(inked(frame, 10, 6, 33, 33)).toBe(inked(frame, 0, 0, 49, 49));
});

test('on a par 3, the mood goes from an ace to a 7', () => {
  expect([1, 2, 3, 4, 5, 6, 7].map((strokes) => moodFor(strokes, 3)).join(' ')).toBe(
    'thrilled cheer wave smile shrug shrug wince',
  );
});

test('the animal comes on to the board for a splash, but not in 1989', () => {
  /** Whether the board at the end of a stroke depends on which animal played it. */
  function showsAnimal(stroke, changes) {
    const [cat, owl] = ['cat', 'owl'].map((badge) => {
      const round = fresh({ players: [{ name: 'Ann', badge }], ...changes });
      const film = SPORTS.minigolf.film({ round, turn: round.turn, stroke });
      const screen = drawn((picture) => film.draw(picture, true, film.length - 1));
      return get(screen, 0, 16, 319, 183).pixels.join();
    });
    return cat !== owl;
  }
  expect([
    showsAnimal(SPLASH),
    showsAnimal(TAP),
    showsAnimal(SPLASH, { house: HOUSE_1989 }),
  ]).toEqual([true, false, false]);
});
