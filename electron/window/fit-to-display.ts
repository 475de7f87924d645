export type Bounds = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
};

const clamp = (value: number, least: number, most: number): number =>
  Math.round(Math.min(Math.max(value, least), most));

/** Shrinks and moves a window no more than it takes to lie wholly in a display's work area. */
export function fitToDisplay(wanted: Bounds, area: Bounds): Bounds {
  const width = clamp(wanted.width, 1, area.width);
  const height = clamp(wanted.height, 1, area.height);
  return {
    x: clamp(wanted.x, area.x, area.x + area.width - width),
    y: clamp(wanted.y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
