import { holeVersion } from '../../../holes/version.ts';
import { replay } from '../../core/replay.ts';
import { holeNumber, MAX_PLAYERS, type Round } from '../../core/round.ts';
import { all, type Change, given, startJob, stopWorker } from '../../ui/change.ts';
import { currentRound, setRound } from '../../ui/round.ts';
import type { Feature } from '../../ui/screen.ts';
import { type State, topRoute } from '../../ui/state.ts';
import { isCourseName } from '../catalogue.ts';
import { type HoleOrder, isSameOrder } from '../jobs.ts';
import { MINIGOLF } from '../referee.ts';

function nextOrder(state: State): HoleOrder | undefined {
  // The hole that the family is waiting for gets the whole machine.
  if (topRoute(state).name === 'preparing') return undefined;
  const { round } = state;
  if (!round?.turn || round.holesToCome === 0 || !round.source || !isCourseName(round.source))
    return undefined;
  return { course: round.source, index: holeNumber(round, round.course.holes.length) - 1 };
}

const orderNext: Change = given(({ state }) => {
  const order = nextOrder(state);
  return order && startJob('laterHoles', { type: 'laterHole', ...order });
});

/**
 * A new hole may need version 2. Or missing holes may have been all that kept the round from
 * version 1, which playing it again tells.
 */
function inOldestVersion(round: Round): Round {
  if (round.course.version === 2) return { ...round, version: 2 };
  if (round.version === 1 || round.holesToCome > 0 || round.players.length > MAX_PLAYERS)
    return round;
  const replayed = replay({ ...round, version: 1 }, MINIGOLF);
  return replayed.ok ? { ...round, version: replayed.value.end.version } : round;
}

/** While the round being played lacks holes, a worker of its own adds them one by one. */
export const LATER_HOLES: Omit<Feature, 'screens'> = {
  resume: orderNext,
  react(state, before) {
    const [order, earlier] = [nextOrder(state), nextOrder(before)];
    if (isSameOrder(order, earlier)) return undefined;
    // A hole can take many seconds, and one that is no longer wanted would hold up the rest.
    return all(order?.course !== earlier?.course && stopWorker('laterHoles'), orderNext);
  },
  answers: {
    laterHole({ state }, { order, hole }) {
      // The family may have gone on to another round meanwhile.
      if (!isSameOrder(order, nextOrder(state))) return undefined;
      const round = currentRound(state);
      const holes = [...round.course.holes, hole];
      const course = { ...round.course, ...(holeVersion(hole) === 2 && { version: 2 }), holes };
      return setRound(inOldestVersion({ ...round, course, holesToCome: round.holesToCome - 1 }));
    },
  },
};
