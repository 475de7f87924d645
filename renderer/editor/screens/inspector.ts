import type { Hole } from '../../../holes/hole.ts';
import type { CupRule } from '../../minigolf/terrain.ts';
import type { Ports } from '../../ui/ports.ts';
import type { Findings } from '../edits/inspect.ts';

/** Has holes looked over in a worker of its own, so that neither editing nor the caddie waits. */
export type Inspector = {
  /** Drops whatever it was doing. Reports once with the par, and again with the dead spots. */
  inspect(hole: Hole, cupRule: CupRule, report: (findings: Findings) => void): void;
  stop(): void;
};

/** A hole with a flaw in plain sight gets no second look. */
export const isComplete = ({ flaw, deadSpots }: Findings): boolean => Boolean(flaw ?? deadSpots);

export function createInspector(ports: Ports): Inspector {
  const workshop = ports.createWorkshop();
  let asked = 0;

  function stop(): void {
    asked++;
    workshop.stop();
  }

  async function inspect(
    hole: Hole,
    cupRule: CupRule,
    report: (findings: Findings) => void,
  ): Promise<void> {
    stop();
    const mine = asked;
    let findings: Findings = {};
    for (const type of ['findPar', 'findTraps'] as const) {
      findings = { ...findings, ...(await workshop.run({ type, hole, cupRule })) };
      if (mine !== asked) return;
      // With its thread freed whenever it is idle, an inspector never has to be closed.
      if (isComplete(findings)) stop();
      report(findings);
      ports.wake();
      if (mine !== asked) return;
    }
  }

  return { inspect: (...job) => void inspect(...job), stop };
}
