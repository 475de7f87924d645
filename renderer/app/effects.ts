import { explain } from '../core/explain.ts';
import type { Result } from '../core/result.ts';
import type { Answer, Call, Effect, SaveCall, Timers, WorkerName } from '../ui/effect.ts';
import type { JobRunner, Ports } from '../ui/ports.ts';
import type { Input } from './step.ts';

const RETRY_MILLISECONDS = 3000;

type Send = (input: Input) => void;

const ask = ({ bridge }: Ports, { method, payload }: Call): Promise<unknown> =>
  bridge[method](payload as never);

/** Keeps trying the newest save of each file, and reports the first of those that are failing. */
function createSaver(ports: Ports, send: Send): (file: string, call: SaveCall) => void {
  const newest = new Map<string, SaveCall>();
  const warnings = new Map<string, string>();

  async function attempt(file: string, call: SaveCall): Promise<void> {
    const result = (await ask(ports, call)) as Result;
    if (newest.get(file) !== call) return;
    if (result.ok) {
      newest.delete(file);
      warnings.delete(file);
    } else {
      warnings.set(file, `${explain(result.problem)} Play on: it will be tried again.`);
      ports.after(RETRY_MILLISECONDS, () => newest.get(file) === call && attempt(file, call));
    }
    const [warning] = warnings.values();
    send({ type: 'saving', warning });
  }

  return (file, call) => {
    newest.set(file, call);
    void attempt(file, call);
  };
}

/** Does what steps ask for, through the ports, and sends in whatever comes of it. */
export function createPerformer(ports: Ports, send: Send): (effect: Effect) => void {
  const save = createSaver(ports, send);
  const workers: Partial<Record<WorkerName, JobRunner>> = {};
  const cancels: Partial<Record<keyof Timers, () => void>> = {};
  const answer =
    (to: Answer['to'], visit: number) =>
    (value: unknown = null): void =>
      send({ type: 'answer', to, value, visit });

  return (effect) => {
    switch (effect.type) {
      case 'sound':
        return ports.play(effect.sound, effect.gain);
      case 'say':
        return ports.announce(effect.text);
      case 'editText':
        return ports.editText(effect.text);
      case 'toggleFullScreen':
        return ports.bridge.toggleFullScreen();
      case 'save':
        return save(effect.file, effect.call);
      case 'call':
        return void ask(ports, effect.call).then(answer(effect.call.method, effect.visit));
      case 'job': {
        const worker = workers[effect.worker] ?? ports.createJobRunner();
        workers[effect.worker] = worker;
        return void worker.run(effect.job).then(answer(effect.job.type, effect.visit));
      }
      case 'stopWorker':
        return workers[effect.worker]?.stop();
      case 'timer':
        cancels[effect.timer]?.();
        cancels[effect.timer] = ports.after(
          effect.milliseconds,
          answer(effect.timer, effect.visit),
        );
        return;
      case 'stopTimer':
        return cancels[effect.timer]?.();
      default:
        return effect satisfies never;
    }
  };
}
