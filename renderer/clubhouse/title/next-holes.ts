import { holesOf, lastHoleOf, presentChoice, withLastHole } from '../../core/hole-choice.ts';
import type { Round } from '../../core/round.ts';
import { all, type Change, changeSettings, given, type MaybeChange } from '../../ui/change.ts';
import { home } from '../../ui/navigation.ts';
import type { State } from '../../ui/state.ts';

// How one round leads on to the next holes.

/** The settings follow a round from hole to hole, back as well as on, for the next three. */
export function noteLastHole({ round, settings }: State, { round: earlier }: State): MaybeChange {
  if (!round?.source || round.practice || round === earlier || round.id !== earlier?.id)
    return undefined;
  const last = lastHoleOf(round);
  return (
    earlier &&
    last !== lastHoleOf(earlier) &&
    changeSettings({ lastHoles: withLastHole(settings, round.source, last) })
  );
}

/** The next three have moved on already. One nine, played to its end, gives way to the other. */
export const playAgain = (round: Round): Change =>
  given(({ state, sports }) => {
    const { holes, chooseHoles } = sports[round.game].setUp(state);
    const choice = presentChoice(state.settings, holes);
    const endedNine =
      (choice === 'front' || choice === 'back') &&
      holes.source === round.source &&
      holesOf(state.settings, holes, choice).at(-1) === lastHoleOf(round);
    return all(
      endedNine && chooseHoles(choice === 'front' ? 'back' : 'front'),
      home({ name: 'setUp', game: round.game }),
    );
  });
