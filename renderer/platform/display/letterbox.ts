import { HEIGHT, WIDTH } from '../../tandy/framebuffer.ts';

export type Size = { readonly width: number; readonly height: number };
export type Place = Size & { readonly left: number; readonly top: number };

/** The largest picture that fits in the middle of the room, in whole device pixels. */
export function letterbox(room: Size, squarePixels: boolean): Place {
  const aspect = squarePixels ? WIDTH / HEIGHT : 4 / 3;
  const width = Math.max(1, Math.floor(Math.min(room.width, room.height * aspect)));
  const height = Math.max(1, Math.round(width / aspect));
  return {
    left: Math.floor((room.width - width) / 2),
    top: Math.floor((room.height - height) / 2),
    width,
    height,
  };
}
