import { describe, expect, test } from 'vitest';
import { PODIUM_MARCH, TITLE_THEME } from '../../../../renderer/clubhouse/music/scores.ts';
import { arrange } from '../../../../renderer/tandy/score.ts';
import { chipPitch, lengthOf, readPart, tune } from '../../../../renderer/tandy/sound-chip.ts';

const semitoneOf = (hertz) => Math.round(12 * Math.log2(hertz / 440) + 57) % 12;
const SHAPES = { '': [0, 4, 7], m: [0, 3, 7], 7: [0, 4, 7, 10], dim: [0, 3, 6, 9] };

function tonesOf(chord) {
  const [, root, shape] = /^([A-G][#b]?)(.*)$/.exec(chord);
  return SHAPES[shape].map((step) => (semitoneOf(tune(`${root}4`, 1)[0].hertz) + step) % 12);
}

const beatsIn = (bar) => readPart(`${bar} end`).at(-1).start;

describe.for([
  {
    name: 'the theme',
    score: TITLE_THEME,
    bar: 8,
    seconds: [25, 29],
    chords: `C C  F C  Dm Dm  G G   C C  F C      Dm G  C C
             F F  C C  D7 D7  G G   C C  F F#dim  C G7  C C`,
  },
  {
    name: 'the march',
    score: PODIUM_MARCH,
    bar: 6,
    seconds: [10, 15],
    chords: `F F  F F   Bb Bb  C C      F F  Bb Bb  G G  C C
             F F  F F7  Bb Bb  Bbm Bbm  F F  C C7   F F  F F`,
  },
])('$name', ({ score, bar, seconds: [least, most], chords }) => {
  const { beat, ...parts } = score;
  const sound = arrange(score);
  const pitched = sound.filter(({ voice }) => voice !== 'noise');
  const soundingAt = (time) => pitched.filter(({ at, length }) => at <= time && time < at + length);

  test('has sixteen full bars in every part, and nothing that is not a note', () => {
    for (const part of Object.values(parts))
      expect(part.split('|').map(beatsIn)).toEqual(Array(16).fill(bar));
    for (const { name } of readPart(`${score.melody} ${score.second} ${score.bass}`))
      expect(name).toMatch(/^[A-G][#b]?\d$/);
    expect(sound.length - pitched.length).toBe(readPart(score.drums).length);
    expect(lengthOf(sound) / 1000).toSatisfy((length) => least < length && length < most);
  });

  test('is within five cents of true on the chip', () => {
    for (const { hertz } of pitched)
      expect(Math.abs(1200 * Math.log2(chipPitch(hertz) / hertz))).toBeLessThan(5);
  });

  test('asks no voice for two notes at once', () => {
    sound.forEach(({ voice, at, length }, index) => {
      if (sound[index + 1]?.voice === voice)
        expect(at + length).toBeLessThanOrEqual(sound[index + 1].at);
    });
  });

  test('has its chord on every strong beat, with the melody on top', () => {
    chords.split(/\s+/).forEach((chord, half) => {
      const pitches = soundingAt((half * bar * beat) / 2).map(({ hertz }) => hertz);
      const strays = pitches.map(semitoneOf).filter((tone) => !tonesOf(chord).includes(tone));
      expect(strays, `${chord} in bar ${1 + half / 2}`).toEqual([]);
      expect(pitches).toEqual(pitches.toSorted((a, b) => b - a));
    });
  });

  test('ends with all three voices together, and the key note at top and bottom', () => {
    const [key, third] = tonesOf(chords[0]);
    const last = soundingAt(lengthOf(sound) - 1);
    expect(last.map(({ hertz }) => semitoneOf(hertz))).toEqual([key, third, key]);
  });
});
