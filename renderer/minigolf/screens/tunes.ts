import type { Hole } from '../../../holes/hole.ts';
import type { Sound } from '../../tandy/sound-chip.ts';
import { type Change, given, type MaybeChange, playTune } from '../../ui/change.ts';
import { firstPhrase } from '../scenery/place-tune.ts';
import { sceneryOf } from '../scenery/scenery.ts';
import { chosenCourse } from './chosen-course.ts';

// A course has the tune of its first hole's place. Each wait, in milliseconds, lets the sounds of
// the same press finish: the menu's click, or the tune of the first player's animal.

const AFTER_CLICK = 150;
const AFTER_ANIMAL = 1000;

const tuneOf = (hole: Hole | undefined): Sound | undefined => hole && sceneryOf(hole)?.tune;

const playAfter = (wait: number, tune: Sound): Change =>
  playTune(tune.map((note) => ({ ...note, at: note.at + wait })));

export function playWholeTune(firstHole: Hole | undefined): MaybeChange {
  const tune = tuneOf(firstHole);
  return tune && playAfter(AFTER_ANIMAL, tune);
}

/** For the course that has just been chosen, unless its holes are still to be built. */
export const hintAtTune: Change = given(({ state }) => {
  const { isSeeded, holeAt } = chosenCourse(state).listing;
  const tune = !isSeeded && tuneOf(holeAt(0));
  return tune && playAfter(AFTER_CLICK, firstPhrase(tune));
});
