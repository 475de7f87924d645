import { allows, playerAt } from '../../core/round.ts';
import { type MaybeChange, set } from '../../ui/change.ts';
import { turnInHand } from '../../ui/round.ts';
import type { State } from '../../ui/state.ts';

declare module '../../ui/state.ts' {
  interface State {
    /** For each stroke that a learner has aimed since the game was opened, who it was. */
    readonly lessonsDone?: readonly string[];
  }
}

/** A player has learnt the game after aiming and striking so many times. */
const STROKES_TO_LEARN = 3;

/** The roster's id, or the name of a guest, who is remembered only until the game closes. */
function learnerIn(state: State): string {
  const { round, turn } = turnInHand(state);
  return round.players[turn.seat]?.id ?? playerAt(round, turn.seat).name;
}

const doneBy = ({ lessonsDone = [] }: State, learner: string): number =>
  lessonsDone.filter((other) => other === learner).length;

export function needsLesson(state: State): boolean {
  const { round, turn } = turnInHand(state);
  const learner = learnerIn(state);
  const hasLearnt =
    state.roster.players.some(({ id, hasLearnt }) => id === learner && hasLearnt) ||
    doneBy(state, learner) >= STROKES_TO_LEARN;
  return allows(round, 'help') && !hasLearnt && !playerAt(round, turn.seat).rival;
}

/** Counts the stroke in hand. Lots of help does the aiming, so with it any stroke counts. */
export function learnFromStroke(state: State, wasAimed: boolean): MaybeChange {
  const { round, turn } = turnInHand(state);
  if (!needsLesson(state) || !(wasAimed || playerAt(round, turn.seat).help === 'lots'))
    return false;
  const { roster, lessonsDone = [] } = state;
  const learner = learnerIn(state);
  const index = roster.players.findIndex(({ id }) => id === learner);
  const player = roster.players[index];
  return player && doneBy(state, learner) + 1 >= STROKES_TO_LEARN
    ? set({
        roster: { ...roster, players: roster.players.with(index, { ...player, hasLearnt: true }) },
      })
    : set({ lessonsDone: [...lessonsDone, learner] });
}
