import { type Replay, replay } from '../../renderer/core/replay.ts';
import type { Round } from '../../renderer/core/round.ts';

/** Loaded when first needed, since they would slow every launch. */
const REFEREES = {
  minigolf: async () => (await import('../../renderer/minigolf/referee.ts')).MINIGOLF,
  links: async () => (await import('../../renderer/big-golf/rules/referee.ts')).BIG_GOLF,
};

/** For what a round's scores do not tell. Undefined if it cannot be played again. */
export async function replayStored(round: Round): Promise<Replay | undefined> {
  const referee = await REFEREES[round.game]();
  const replayed = referee.checkCourse(round).ok ? replay(round, referee) : undefined;
  return replayed?.ok ? replayed.value : undefined;
}
