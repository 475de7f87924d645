import type { Referee } from '../core/referee.ts';
import type { GameName, Round, Seat, Turn } from '../core/round.ts';
import { MAX_VOLUME } from '../core/settings.ts';
import type { Sound } from '../tandy/sound-chip.ts';
import type { Item } from './menus/item.ts';
import type { Hint } from './pictures/page.ts';
import type { Ports, Workshop } from './ports.ts';
import type { Screen } from './screen.ts';
import { createScreenStack, type ScreenStack } from './screen-stack.ts';
import { REFUSE } from './sounds.ts';
import type { State, Store } from './state.ts';

const TOAST_MILLISECONDS = 4000;

/** What sets one game apart on screen. Turns, pauses, cards and replays are common to both. */
export type Sport = {
  readonly title: string;
  readonly referee: Referee;
  readonly keys: readonly Hint[];
  /** What set-up shows besides who plays. */
  setUp(game: Game): { readonly course: string; readonly choices: readonly Item[] };
  begin(game: Game, players: Seat[]): void;
  /** Where a player gets ready and strikes. `clock` is the ticks since this player's tee. */
  aimScreen(game: Game, round: Round, turn: Turn, clock: number): Screen;
};

/** What every screen is given. */
export type Game = ScreenStack & {
  readonly ports: Ports;
  readonly store: Store;
  readonly sports: Readonly<Record<GameName, Sport>>;
  readonly workshop: Workshop;
  /** The codes of the keys that are down. */
  readonly held: Set<string>;
  state(): State;
  play(sound: Sound): void;
  toast(text: string): void;
  /** A toast with a buzz, for something that cannot be done. */
  refuse(reason: string): void;
  /** Acts on an answer that takes a while, unless the player has gone to another screen by then. */
  whenReady<Value>(answer: Promise<Value>, then: (value: Value) => void): void;
  newId(): string;
};

export function createGame(ports: Ports, store: Store, sports: Game['sports']): Game {
  const stack = createScreenStack(ports.wake);
  let cancelToast: (() => void) | undefined;
  const game: Game = {
    ...stack,
    ports,
    store,
    sports,
    workshop: ports.createWorkshop(),
    held: new Set(),
    state: store.getState,
    play(sound) {
      const { muted, volume } = store.getState().settings;
      if (!muted) ports.play(sound, (volume / MAX_VOLUME) ** 2);
    },
    toast(text) {
      cancelToast?.();
      cancelToast = ports.after(TOAST_MILLISECONDS, () => store.setState({ toast: undefined }));
      store.setState({ toast: text });
      ports.announce(text);
    },
    refuse(reason) {
      game.play(REFUSE);
      game.toast(reason);
    },
    whenReady(answer, then) {
      const asker = stack.top();
      void answer.then((value) => {
        if (stack.top() === asker) then(value);
        ports.wake();
      });
    },
    // Ids sort by age.
    newId: () => `${ports.now().getTime().toString(36)}-${ports.randomSeed().toString(36)}`,
  };
  return game;
}
