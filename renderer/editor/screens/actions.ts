import type { Point } from '../../../holes/shape.ts';
import type { Result } from '../../core/result.ts';
import type { Game } from '../../ui/game.ts';
import type { Item } from '../../ui/menus/item.ts';
import { MOVE, TAKE_BACK } from '../../ui/sounds.ts';
import { add, copy, isFixture, remove } from '../edits/add-and-remove.ts';
import { boardsOf, paintOf, repainted } from '../edits/colours.ts';
import { withPar } from '../edits/course-edits.ts';
import { type History, redo, undo } from '../edits/history.ts';
import { hasSize, nameOf, nextPart, pieceOf, type Work } from '../edits/parts.ts';
import { grow, move, turn } from '../edits/reshape.ts';
import type { Mode } from '../pictures/selection.ts';
import type { Bench } from './bench.ts';
import { describePart, describePlace } from './describe-work.ts';
import type { Easel } from './easel.ts';
import { holeItems } from './hole-items.ts';
import { editorKeysScreen } from './keys-screen.ts';
import { paletteScreen } from './palette-screen.ts';
import { panelScreen } from './panel-screen.ts';
import { partItems } from './part-items.ts';
import { tryHole } from './try-hole.ts';

export type Action =
  | 'add'
  | 'next'
  | 'previous'
  | 'edit'
  | 'size'
  | 'turn'
  | 'colour'
  | 'duplicate'
  | 'remove'
  | 'undo'
  | 'redo'
  | 'try'
  | 'keys'
  | 'done';

/** All that the editor does, whether a key, a click or the native menu asked for it. */
export type Actions = {
  readonly actions: Readonly<Record<Action, () => void>>;
  /** Moves or sizes the chosen part, by the mode. */
  steer(by: Point): void;
  mode(): Mode;
  /** True if the arrows were sizing until now. */
  stopSizing(): boolean;
  announce(): void;
};

export function createActions(game: Game, bench: Bench, easel: Easel): Actions {
  let mode: Mode = 'move';
  const { work } = bench;
  const announce = (news = ''): void => game.ports.announce(news + describePart(work()));

  function step(way: 1 | -1): void {
    bench.choose(nextPart(work(), way));
    game.play(MOVE);
    announce();
  }

  function attempt(edit: Result<Work>, news: string): void {
    if (bench.attempt(edit)) announce(news);
  }

  function travel(way: (history: History) => History, verb: string, news: string): void {
    mode = 'move';
    if (bench.travel(way)) {
      game.play(TAKE_BACK);
      announce(news);
    } else game.refuse(`There is nothing to ${verb}.`);
  }

  function reshape(news: string, act: () => void): void {
    if (hasSize(work())) {
      act();
      game.play(MOVE);
      announce(news);
    } else game.refuse(`Move the ${nameOf(work()).toLowerCase()} with the arrows.`);
  }

  function colour(): void {
    bench.edit(repainted(work(), 1), 'colour');
    game.play(MOVE);
    game.ports.announce(`${pieceOf(work()) ? 'Colour' : 'Boards'}, ${paintOf(work()).name}`);
  }

  function startSizing(): void {
    mode = 'size';
  }

  function edit(): void {
    const title = nameOf(work());
    const items = (): Item[] => partItems(game, bench, startSizing);
    if (isFixture(work())) game.toast(`Drag the ${title.toLowerCase()}, or use the arrow keys.`);
    else game.open(panelScreen(game, bench, easel, { title, items, canvas: work }));
  }

  function done(): void {
    const items = (): Item[] => holeItems(game, bench);
    const canvas = (): Work => boardsOf(work());
    game.open(panelScreen(game, bench, easel, { title: 'This hole', items, canvas }));
  }

  return {
    mode: () => mode,
    announce: () => announce(),
    stopSizing() {
      const wasSizing = mode === 'size';
      mode = 'move';
      return wasSizing;
    },
    steer(by) {
      bench.edit((mode === 'size' ? grow : move)(work(), by), mode);
      game.ports.announce(describePlace(work()));
    },
    actions: {
      add: () => game.open(paletteScreen(game, (kind) => bench.attempt(add(work(), kind)))),
      next: () => step(1),
      previous: () => step(-1),
      edit,
      size: () => reshape('Sizing. ', startSizing),
      turn: () => reshape('Turned. ', () => bench.edit(turn(work()))),
      colour,
      duplicate: () => attempt(copy(work()), 'Duplicated. '),
      remove: () => attempt(remove(work()), `${nameOf(work())} removed. `),
      undo: () => travel(undo, 'undo', 'Undone. '),
      redo: () => travel(redo, 'redo', 'Redone. '),
      try: () => tryHole(game, bench.slot, withPar(work().hole, bench.findings().par)),
      keys: () => game.open(editorKeysScreen(game)),
      done,
    },
  };
}
