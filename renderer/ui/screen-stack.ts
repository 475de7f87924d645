import type { Framebuffer } from '../tandy/framebuffer.ts';
import { dim } from './pictures/page.ts';
import type { Screen } from './screen.ts';

export type ScreenStack = {
  top(): Screen | undefined;
  /** Goes to a screen from which `back` returns here. */
  open(screen: Screen): void;
  /** Goes on to a screen in place of this one, and of any overlays on it. */
  show(screen: Screen): void;
  back(): void;
  /** Goes back and acts on an answer. The screen beneath is entered after, so it tells what is new. */
  backThen(act: () => void): void;
  /** Returns to the title, and opens a screen from there if given one. */
  home(screen?: Screen): void;
  draw(framebuffer: Framebuffer, isSpoiled: boolean): void;
};

export function createScreenStack(onChange: () => void): ScreenStack {
  let screens: readonly Screen[] = [];
  let entered: Screen | undefined;
  let drawn: Screen | undefined;
  const lastPage = (): number => screens.findLastIndex(({ isOverlay }) => !isOverlay);

  const withoutTop = (): Screen[] => screens.slice(0, Math.max(1, screens.length - 1));

  function change(next: readonly Screen[], beforeEntering?: () => void): void {
    entered?.leave?.();
    entered = undefined;
    screens = next;
    beforeEntering?.();
    // That may have gone on to another screen, and entered it.
    if (screens !== next) return;
    entered = screens.at(-1);
    entered?.enter?.();
    onChange();
  }

  return {
    top: () => screens.at(-1),
    open: (screen) => change([...screens, screen]),
    show: (screen) => change([...screens.slice(0, Math.max(1, lastPage())), screen]),
    back: () => change(withoutTop()),
    backThen: (act) => change(withoutTop(), act),
    home: (screen) => change([...screens.slice(0, 1), ...(screen ? [screen] : [])]),
    draw(framebuffer, isSpoiled) {
      const [page, top] = [screens[lastPage()], screens.at(-1)];
      page?.draw(framebuffer, isSpoiled || top !== page || top !== drawn);
      if (top !== page) {
        dim(framebuffer);
        top?.draw(framebuffer, true);
      }
      drawn = top;
    },
  };
}
