import { type Box, covers } from '../../../holes/shape.ts';
import type { Framebuffer } from '../../tandy/framebuffer.ts';
import type { Game } from '../game.ts';
import { isConfirm, type Key, type KeyName } from '../keys.ts';
import type { Pointer } from '../ports.ts';
import { CHOOSE, MOVE } from '../sounds.ts';
import { describe, type Item } from './item.ts';

/** Where a menu's items go, and how they look. */
export type Layout = {
  readonly previous: KeyName;
  readonly next: KeyName;
  /** No box for an item that is scrolled out of sight. */
  place(items: readonly Item[], chosen: number): (Box | undefined)[];
  draw(screen: Framebuffer, items: readonly Item[], chosen: number): void;
};

export type Menu = {
  draw(screen: Framebuffer): void;
  press(key: Key): void;
  point(pointer: Pointer): void;
  chosen(): Item | undefined;
  choose(index: number): void;
  /** Tells a screen reader the heading and the chosen item. */
  announce(heading: string): void;
};

/** The items are asked for afresh each time, so a menu never shows stale state. */
export function createMenu(game: Game, layout: Layout, itemsOf: () => readonly Item[]): Menu {
  let cursor = 0;
  const index = (): number => Math.min(cursor, itemsOf().length - 1);
  const chosen = (): Item | undefined => itemsOf()[index()];

  function announce(heading = ''): void {
    const item = chosen();
    game.ports.announce(
      [heading.replace(/(?<=[^.?!])$/, '.'), item && describe(item)].filter(Boolean).join(' '),
    );
  }

  function moveBy(step: number): void {
    const { length } = itemsOf();
    if (length === 0) return;
    cursor = (index() + step + length) % length;
    game.play(MOVE);
    announce();
  }

  function use(action: (() => void) | undefined): void {
    if (!action) return;
    const screen = game.top();
    game.play(CHOOSE);
    action();
    if (game.top() === screen) announce();
  }

  const adjuster = (step: 1 | -1): (() => void) | undefined => chosen()?.adjust?.bind(null, step);
  const confirm = (): void => use(chosen()?.act ?? adjuster(1));

  return {
    chosen,
    announce,
    choose(wanted) {
      cursor = Math.max(0, wanted);
    },
    draw: (screen) => layout.draw(screen, itemsOf(), index()),
    press(key) {
      if (key.name === 'tab') moveBy(key.shift ? -1 : 1);
      else if (key.name === layout.previous) moveBy(-1);
      else if (key.name === layout.next) moveBy(1);
      else if (key.name === 'left') use(adjuster(-1));
      else if (key.name === 'right') use(adjuster(1));
      else if (isConfirm(key)) confirm();
    },
    point({ type, x, y }) {
      if (type === 'wheelUp' && index() > 0) moveBy(-1);
      if (type === 'wheelDown' && index() < itemsOf().length - 1) moveBy(1);
      const under = layout.place(itemsOf(), index()).findIndex((box) => box && covers(box, x, y));
      if (under < 0 || (type !== 'move' && type !== 'down')) return;
      cursor = under;
      if (type === 'down') confirm();
    },
  };
}
