import type { Hole } from '../../../holes/hole.ts';
import type { Round } from '../../core/round.ts';
import { lengthOf, type Sound } from '../../tandy/sound-chip.ts';
import { type Change, given, type MaybeChange, playTune } from '../../ui/change.ts';
import { lieOf } from '../referee.ts';
import { sceneryOf } from '../scenery/scenery.ts';
import { chosenCourse } from './chosen-course.ts';

// Each wait, in milliseconds, lets the sounds of the same press finish: the menu's click, or the
// tune of the first player's animal.

const AFTER_CLICK = 150;
const AFTER_ANIMAL = 1000;

const tuneOf = (hole: Hole | undefined): Sound | undefined => hole && sceneryOf(hole)?.tune;

/** A place's tune is two phrases of equal length. */
function firstPhrase(whole: Sound): Sound {
  const half = lengthOf(whole) / 2;
  return whole.filter(({ at }) => at < half);
}

const playAfter = (wait: number, tune: Sound): Change =>
  playTune(tune.map((note) => ({ ...note, at: note.at + wait })));

export function playWholeTune(hole: Hole | undefined): MaybeChange {
  const tune = tuneOf(hole);
  return tune && playAfter(AFTER_ANIMAL, tune);
}

/** A round that travels, as a tour does, has each place's tune the first time that it gets there. */
export function greetNewPlace(round: Round): MaybeChange {
  const { course, turn } = round;
  if (!turn || turn.hole >= course.holes.length) return undefined;
  const { hole } = lieOf(round, turn).terrain;
  const isNew = course.holes.findIndex(({ scenery }) => scenery === hole.scenery) === turn.hole;
  return isNew && playWholeTune(hole);
}

/** For the course that has just been chosen, unless its holes are still to be built. */
export const hintAtTune: Change = given(({ state }) => {
  const { isSeeded, holeAt } = chosenCourse(state).listing;
  const tune = !isSeeded && tuneOf(holeAt(0));
  return tune && playAfter(AFTER_CLICK, firstPhrase(tune));
});
