import { convertIndexedToRgb, decode } from 'fast-png';

/** A PNG as rows of colours such as `ffff55`, taking one pixel from each block of a scaled one. */
export function coloursOf(png, [across, down] = [1, 1]) {
  const image = decode(png);
  const bytes = Buffer.from(image.palette ? convertIndexedToRgb(image) : image.data);
  const channels = bytes.length / (image.width * image.height);
  return Array.from({ length: image.height / down }, (_, y) =>
    Array.from({ length: image.width / across }, (_, x) => {
      const at = (y * down * image.width + x * across) * channels;
      return bytes.toString('hex', at, at + 3);
    }),
  );
}

/** The places where two pictures of one size differ, as `x,y`. */
export const differences = (one, other) =>
  one.flatMap((row, y) => row.flatMap((colour, x) => (colour === other[y][x] ? [] : `${x},${y}`)));
