import type { Round } from '../../core/round.ts';
import type { Game } from '../../ui/game.ts';
import { setRound } from '../../ui/state.ts';
import { isCourseName } from '../catalogue.ts';

type Order = { readonly course: string; readonly index: number };

function nextOrder(round: Round | undefined): Order | undefined {
  if (!round?.turn || round.holesToCome === 0 || !round.source || !isCourseName(round.source))
    return undefined;
  return { course: round.source, index: round.course.holes.length };
}

/** While the round being played lacks holes, a worker of its own adds them one by one. */
export function keepBuilding({ store, ports }: Game): void {
  const workshop = ports.createWorkshop();
  let isBusy = false;

  async function build(): Promise<void> {
    isBusy = true;
    for (
      let order = nextOrder(store.getState().round);
      order;
      order = nextOrder(store.getState().round)
    ) {
      const hole = await workshop.run({ type: 'ratedHole', ...order });
      const { round } = store.getState();
      const wanted = nextOrder(round);
      // The family may have gone on to another round meanwhile.
      if (!round || wanted?.course !== order.course || wanted.index !== order.index) continue;
      setRound(store, {
        ...round,
        course: { ...round.course, holes: [...round.course.holes, hole] },
        holesToCome: round.holesToCome - 1,
      });
    }
    workshop.stop();
    isBusy = false;
  }

  store.subscribe(({ round }) => {
    if (!isBusy && nextOrder(round)) void build();
  });
}
