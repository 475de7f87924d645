import type { MenuCommand } from '../core/bridge.ts';
import type { Framebuffer } from '../tandy/framebuffer.ts';
import type { Key } from './keys.ts';
import type { Pointer } from './ports.ts';

/** A screen draws state and turns keys into actions. Only the top one of the stack hears anything. */
export type Screen = {
  /** `isFresh` says that the framebuffer no longer holds this screen's last frame. */
  draw(screen: Framebuffer, isFresh: boolean): void;
  press(key: Key): void;
  point?(pointer: Pointer): void;
  /** Drawn on top of the screen beneath. */
  readonly isOverlay?: boolean;
  /** Called each time it comes to the top, and each time it stops being there. */
  enter?(): void;
  leave?(): void;
  /** While this holds, `tick` is called sixty times a second. */
  isMoving?(): boolean;
  tick?(): void;
  /** A screen with this has the hidden input, and hears no key but Enter and Esc. */
  typed?(text: string): void;
  /** The window lost the focus. */
  blur?(): void;
  /** What the native menu's items do here. */
  readonly commands?: Partial<Record<MenuCommand, () => void>>;
};
