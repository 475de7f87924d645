import { isBetweenHoles } from '../../core/advance.ts';
import type { Help } from '../../core/player.ts';
import type { Round, Turn } from '../../core/round.ts';
import { playerAt } from '../../core/round.ts';
import { all, type Change, given } from '../../ui/change.ts';
import type { Item } from '../../ui/menus/item.ts';
import { popUpScreen } from '../../ui/menus/menu-screen.ts';
import { back, closePage, home, open } from '../../ui/navigation.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import { currentRound, makeMove } from '../../ui/round.ts';
import { extended, type Handlers, type Here, type Phase } from '../../ui/screen.ts';
import { helpItem } from '../players/items.ts';
import { changePlayer } from '../players/roster.ts';
import { watch } from '../replay/takes.ts';
import { showKeys } from '../settings/keys-screen.ts';
import { afterHoleOut, undoStroke } from './flow.ts';

declare module '../../ui/state.ts' {
  interface Routes {
    pause: { phase: Phase };
  }
}

const offered = (...items: readonly (Item | false)[]): Item[] =>
  items.filter((item) => item !== false);

const itemsAboveHelp = (round: Round, aiming: Turn | null): Item[] =>
  offered(
    { label: 'Play on', icon: ICONS.play, act: back },
    round.turn !== null &&
      round.actions.length > 0 && { label: 'Undo a stroke', icon: ICONS.undo, act: undoStroke },
    aiming !== null && {
      label: 'Pick up the ball',
      icon: ICONS.hand,
      act: all(makeMove({ type: 'pickUp' }), afterHoleOut(aiming.hole)),
    },
  );

/** Changes the help at once, and remembers it for later rounds. The hole behind shows the change. */
const changeHelp = (round: Round, turn: Turn, help: Help): Change =>
  all(
    changePlayer(round.players[turn.seat]?.id, { help }),
    makeMove({ type: 'help', help }),
    // The move may have added a row above this one, so the menu opens afresh.
    back,
    given(({ state }) => {
      const cursor = itemsAboveHelp(currentRound(state), turn).length;
      return open({ name: 'pause', phase: 'aiming', cursor });
    }),
  );

function itemsOf({ state, route }: Here<'pause'>): Item[] {
  const round = currentRound(state);
  const aiming = route.phase === 'aiming' ? round.turn : null;
  return offered(
    ...itemsAboveHelp(round, aiming),
    aiming !== null &&
      !playerAt(round, aiming.seat).rival && {
        ...helpItem(playerAt(round, aiming.seat).help, (help) => changeHelp(round, aiming, help)),
        icon: ICONS.star,
      },
    {
      label: 'Scorecard',
      icon: ICONS.card,
      act: open({ name: 'card', round, isBeingPlayed: true }),
    },
    aiming !== null &&
      aiming.hole > 0 &&
      isBetweenHoles(round) && {
        label: 'Finish here',
        icon: ICONS.trophy,
        act: open({ name: 'finish' }),
      },
    { label: 'Keys', icon: ICONS.keys, act: showKeys },
    { label: 'Settings', icon: ICONS.gear, act: open({ name: 'settings' }) },
    round.practice
      ? { label: 'Stop practising', icon: ICONS.home, act: closePage }
      : { label: 'Save and go to title', icon: ICONS.home, act: home() },
  );
}

const EVEN_WHILE_PAUSED: Handlers = {
  undo: () => undoStroke,
  export: ({ state }) => open({ name: 'export', round: currentRound(state) }),
};

export const pauseScreen = extended(
  popUpScreen<'pause'>((here) => ({ title: 'Paused', items: itemsOf(here) })),
  { on: { ...EVEN_WHILE_PAUSED, pause: () => back } },
);

function allThroughRound(phase: Phase): Handlers {
  const pause = (): Change => open({ name: 'pause', phase });
  return {
    ...EVEN_WHILE_PAUSED,
    pause,
    back: pause,
    blur: pause,
    click: pause,
    replay: ({ state }) => watch(currentRound(state), 'last'),
  };
}

/** What works on any screen of a round that has no meaning of its own for it. */
export const IN_ROUND: Readonly<Record<Phase, Handlers>> = {
  aiming: allThroughRound('aiming'),
  watching: allThroughRound('watching'),
};
