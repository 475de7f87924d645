import type { Art } from '../../tandy/art.ts';

/** One row of a menu, or one button. */
export type Item = {
  readonly label: string;
  readonly icon?: Art;
  readonly ink?: number;
  /** Shown at the right. */
  readonly value?: string;
  readonly isTicked?: boolean;
  /** A line that explains the item while it is chosen. */
  readonly note?: string;
  /** Enter, Space or a click. */
  act?(): void;
  /** Left and right; also Enter, where there is no `act`. */
  adjust?(step: 1 | -1): void;
};

/** The choice after or before this one, going round. */
export const cycle = <Choice>(choices: readonly Choice[], current: Choice, step: number): Choice =>
  choices[
    (Math.max(0, choices.indexOf(current)) + step + choices.length) % choices.length
  ] as Choice;

export const onOff = (label: string, isOn: boolean, set: (isOn: boolean) => void): Item => ({
  label,
  value: isOn ? 'On' : 'Off',
  adjust: () => set(!isOn),
});

export const describe = ({ label, value, isTicked, note }: Item): string =>
  [label, value, isTicked === undefined ? '' : isTicked ? 'ticked' : 'not ticked', note]
    .filter(Boolean)
    .join(', ');
