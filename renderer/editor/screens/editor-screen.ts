import type { Hole } from '../../../holes/hole.ts';
import { covers, type Point } from '../../../holes/shape.ts';
import type { Game } from '../../ui/game.ts';
import { type Arrow, isArrow, type Key, type KeyName } from '../../ui/keys.ts';
import { ICONS } from '../../ui/pictures/icons.ts';
import type { Hint } from '../../ui/pictures/page.ts';
import type { Pointer } from '../../ui/ports.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Slot } from '../edits/draft.ts';
import { hintBoxes, toolBox } from '../pictures/bars.ts';
import { EDITOR_ICONS } from '../pictures/icons.ts';
import { type Action, createActions } from './actions.ts';
import { openBench } from './bench.ts';
import { describePart } from './describe-work.ts';
import { createEasel } from './easel.ts';
import { boardMouse } from './mouse.ts';

const STEP = 4;
const WAYS: Readonly<Record<Arrow, Point>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};

const KEYS: Partial<Record<KeyName, Action>> = {
  a: 'add',
  tab: 'next',
  // These two repeat when held, to run through a hole of many pieces.
  nudgeRight: 'next',
  nudgeLeft: 'previous',
  enter: 'edit',
  space: 'edit',
  s: 'size',
  r: 'turn',
  c: 'colour',
  d: 'duplicate',
  x: 'remove',
  delete: 'remove',
  undo: 'undo',
  redo: 'redo',
  t: 'try',
  escape: 'done',
};
const WITH_SHIFT: Partial<Record<KeyName, Action>> = { tab: 'previous', undo: 'redo' };

/** Each hint at the foot is a button too. */
const FOOT: readonly (readonly [Hint, Action])[] = [
  [['A', 'Add'], 'add'],
  [['Tab', 'Next'], 'next'],
  [['Enter', 'Edit'], 'edit'],
  [['T', 'Try'], 'try'],
  [['Esc', 'Done'], 'done'],
];
const FOOT_HINTS = FOOT.map(([hint]) => hint);
const SIZING_HINTS: readonly Hint[] = [
  ['←→', 'Width'],
  ['↑↓', 'Height'],
  ['Enter', 'Done'],
];
const TOOLS: readonly Action[] = ['undo', 'redo', 'keys'];

export function editorScreen(game: Game, slot: Slot, hole: Hole): Screen {
  const bench = openBench(game, slot, hole);
  const easel = createEasel(bench);
  const { actions, steer, mode, stopSizing, announce } = createActions(game, bench, easel);
  const pointAtBoard = boardMouse(bench, { onSettled: announce, onClickedAgain: actions.edit });
  let heading = `Making hole ${slot.index + 1}, ${hole.name}. A adds a piece, and H tells the keys.`;

  function press({ name, shift }: Key): void {
    const action = (shift && WITH_SHIFT[name]) || KEYS[name];
    const pixels = shift ? 1 : STEP;
    if (isArrow(name)) steer([WAYS[name][0] * pixels, WAYS[name][1] * pixels]);
    else if (action) {
      const onlyEndsSizing = stopSizing() && ['edit', 'done', 'size'].includes(action);
      if (onlyEndsSizing) announce();
      else actions[action]();
    }
  }

  function buttonAt({ x, y }: Pointer): Action | undefined {
    const hint = hintBoxes(FOOT_HINTS).findIndex((box) => covers(box, x, y));
    return FOOT[hint]?.[1] ?? TOOLS.find((_, index) => covers(toolBox(index), x, y));
  }

  function point(pointer: Pointer): void {
    pointAtBoard(pointer);
    if (pointer.type !== 'down') return;
    const action = buttonAt(pointer);
    if (!stopSizing() && action) actions[action]();
  }

  return {
    enter() {
      const sizing = mode() === 'size' ? 'Sizing.' : '';
      game.ports.announce(`${heading}${sizing} ${describePart(bench.work())}`.trim());
      heading = '';
    },
    press,
    point,
    isMoving: easel.isMoving,
    tick: easel.tick,
    commands: { undo: actions.undo, keys: actions.keys, pause: actions.done },
    draw(screen) {
      const { past, future } = bench.history();
      easel.draw(screen, {
        mode: mode(),
        hints: mode() === 'size' ? SIZING_HINTS : FOOT_HINTS,
        tools: [
          { icon: ICONS.undo, isReady: past.length > 0 },
          { icon: EDITOR_ICONS.redo, isReady: future.length > 0 },
          { icon: EDITOR_ICONS.help, isReady: true },
        ],
      });
    },
  };
}
