// Words that the screens and the exports both use.

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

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
