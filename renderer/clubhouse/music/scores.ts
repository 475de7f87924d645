import type { Score } from '../../tandy/score.ts';

/**
 * A stroll in C, the key of the menus' own sounds. A line is a phrase: a question, its answer, a
 * broader middle, and the question again with a last word. It ends just before the demo begins.
 */
export const TITLE_THEME: Score = {
  beat: 225,
  melody: `
    G4 C5 - E5 G5:2 E5:2 | A5:2 F5 A5 G5:4      | A4 D5 - F5 A5:2 F5:2  | G5:2 F5 E5 D5:3 -   |
    G4 C5 - E5 G5:2 E5:2 | A5:2 F5 A5 C6:2 G5:2 | F5 A5 - F5 D5:2 B4 D5 | C5:4 - C5 D5 E5     |
    F5:3 A5 C6:2 A5:2    | G5:3 E5 C5:2 E5:2    | F#5:3 A5 D5:2 E5 F#5  | G5:2 D5 B4 G4:2 -:2 |
    G4 C5 - E5 G5:2 E5:2 | A5:2 F5 A5 C6:2 A5:2 | G5 E5 - G5 F5:2 D5 B4 | C5:2 - G5 C6:4`,
  second: `
    - E4 - G4 - C5 - G4  | - C5 - C5 E5 D5 C5:2 | - F4 - A4 - D5 - A4   | B4:2 D5 C5 B4 A4 G4 F4 |
    E4:2 - G4 - C5 - G4  | - C5 - F5 E5:2 C5:2  | - D5 - A4 B4:2 G4 F4  | E4:2 G4 E4 - E4 F4 G4  |
    A4:3 C5 F5:2 C5:2    | E5:3 C5 G4:2 C5:2    | A4:3 C5 A4:2 C5:2     | B4:2 B4 G4 B3:2 -:2    |
    - E4 - G4 - C5 - G4  | - C5 - C5 Eb5:2 C5:2 | E5 C5 - E5 B4:2 F4:2  | E4:2 - B4 E5:4`,
  bass: `
    C3:2 G3 - E3:2 G3 -  | F3:2 A3 - C3:2 E3 -    | D3:2 A3 - F3:2 D3 -  | G3:2 D3 - G3:2 B2:2  |
    C3:2 G3 - E3:2 G3 -  | F3:2 A3 - E3:2 C3 -    | D3:2 F3 - G3:2 G3 -  | C3:2 G3 - C3:2 -:2   |
    F3:2 C3:2 A3:2 F3:2  | C3:2 G3:2 E3:2 C3:2    | D3:2 A3:2 F#3:2 D3:2 | G3:2 -:2 G3 F3 E3 D3 |
    C3:2 G3 - E3:2 G3 -  | F3:2 F3 - F#3:2 F#3 -  | G3:2 G3 - G3:2 G3 -  | C3:2 - G3 C3:4`,
  drums: `
    -:8         | -:8         | -:8         | -:6 t t     |
    -:2 t:4 t:2 | -:2 t:4 t:2 | -:2 t:4 t:2 | -:2 t:4 t t |
    -:2 t:4 t:2 | -:2 t:4 t:2 | -:2 t:4 t:2 | -:4 t t t t |
    -:2 t:4 t:2 | -:2 t:4 t:2 | -:2 t:4 t:2 | t:3 t t:4`,
};

/** A quick march in F, in six-eight. It opens on its bugle call, to fall on the winner's name. */
export const PODIUM_MARCH: Score = {
  beat: 135,
  melody: `
    C5 C5 C5 F5:2 A5 | C6:3 A5:3        | Bb5 Bb5 Bb5 D6:2 Bb5 | G5:5 -      |
    A5:2 G5 F5:2 A5  | Bb5:2 F5 D5:2 F5 | G5:2 A5 B5:2 G5      | C6:3 C5:2 - |
    C5 C5 C5 F5:2 A5 | C6:3 A5:3        | Bb5 Bb5 Bb5 D6:3     | Db6:3 Bb5:3 |
    C6:2 A5 F5:2 A5  | G5:2 A5 Bb5:2 E5 | F5:2 - A5 A5 C6      | F6:6`,
  second: `
    A4 A4 A4 C5:2 F5 | A5:3 F5:3        | D5 D5 D5 F5:2 D5 | E5:2 C5 E5 D5 C5 |
    C5:2 Bb4 A4:2 C5 | D5:2 D5 Bb4:2 D5 | B4:2 C5 D5:2 F5  | E5:3 E4:2 -      |
    A4 A4 A4 C5:2 F5 | A5:3 C5:3        | D5 D5 D5 F5:3    | F5:3 Db5:3       |
    A5:2 F5 A4:2 C5  | E5:2 F5 G5:2 Bb4 | A4:2 - F5 F5 G5  | A5:6`,
  bass: `
    F3:2 - A3:2 - | F3:2 - C3:2 -   | Bb2:2 - Bb3:2 - | C3:2 - C3 D3 E3  |
    F3:2 - C3:2 - | Bb2:2 - F3:2 -  | D3:2 - G3:2 -   | C3:2 - C4 Bb3 G3 |
    F3:2 - A3:2 - | F3:2 - Eb3:2 -  | D3:2 - Bb2:2 -  | Bb2:2 - Bb2:2 -  |
    C3:2 - C3:2 - | C3:2 - C3:2 -   | F3:2 - C3 C3 C3 | F3:6`,
  drums: `
    X:6         | s:2 t s:2 t | s:3 s:2 t | s:3 t t t |
    s:3 s:2 t   | s:3 s:2 t   | s:3 s:2 t | s:3 s s s |
    X:6         | s:2 t s:2 t | s:3 s:2 t | s:3 t t t |
    s:3 s:2 t   | s:3 s:2 t   | s:3 s s s | X:6`,
};
