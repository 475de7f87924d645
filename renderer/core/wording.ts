// Words that the screens and the exports both use.

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** `10-18` or `3, 7, 12`, in the order given. */
export function holeList(numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 1 ? `${run[0]}-${run.at(-1)}` : run)).join(', ');
}

/** `hole 7` or `holes 10-18`. Where that takes more than `columns`, only how many. */
export function whichHoles(numbers: readonly number[], columns: number): string {
  const words = `${numbers.length === 1 ? 'hole' : 'holes'} ${holeList(numbers)}`;
  return words.length <= columns ? words : counted(numbers.length, 'hole');
}

// Made when first needed: the first use of Intl loads its data, which would slow the launch.
let listFormat: Intl.ListFormat | undefined;

/** `Ann, Ben and Cy`. */
export function listNames(players: readonly { readonly name: string }[]): string {
  listFormat ??= new Intl.ListFormat('en-GB');
  return listFormat.format(players.map(({ name }) => name));
}

/** `2026-07-04`, by the player's clock: an evening round belongs to that evening. */
export function dayOf(time: string | Date | undefined): string {
  const date = new Date(time ?? Number.NaN);
  if (Number.isNaN(date.getTime())) return '';
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
