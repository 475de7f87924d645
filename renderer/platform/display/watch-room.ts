import type { Size } from './letterbox.ts';

/** Gives the window's size in device pixels, and calls `onChange` when that may have changed. */
export function watchRoom(onChange: () => void): () => Size {
  // Moving to a display of another scale need not resize the window.
  function watchScale(): void {
    const rescaled = (): void => {
      watchScale();
      onChange();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', rescaled, {
      once: true,
    });
  }

  watchScale();
  addEventListener('resize', onChange);
  return () => {
    const { width, height } = document.documentElement.getBoundingClientRect();
    return {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
  };
}
