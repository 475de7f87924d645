/** A letter drawn large, as RGBA rows: the shape of a canvas's ImageData. */
export type Specimen = {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
};

/** One channel of one pixel, from 0 to 255: red, green, blue or alpha. Beyond the edge it is 0. */
export const channelAt = (
  { width, data }: Specimen,
  x: number,
  y: number,
  channel: number,
): number => (x >= 0 && x < width ? (data[(y * width + x) * 4 + channel] ?? 0) : 0);

export const isInk = (specimen: Specimen, x: number, y: number): boolean =>
  channelAt(specimen, x, y, 3) >= 128;

/** The whole numbers from `start` up to, but without, `end`. */
export const range = (start: number, end: number): number[] =>
  Array.from({ length: end - start }, (_, index) => start + index);
