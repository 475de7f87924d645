function dateOf(timestamp: string | undefined): Date | undefined {
  const time = Date.parse(timestamp ?? '');
  return Number.isNaN(time) ? undefined : new Date(time);
}

/** `2026-07-04`, by the player's clock: an evening round belongs to that evening. */
export function isoDay(timestamp: string | undefined): string | undefined {
  const date = dateOf(timestamp);
  return (
    date &&
    [date.getFullYear(), date.getMonth() + 1, date.getDate()]
      .map((part) => String(part).padStart(2, '0'))
      .join('-')
  );
}

/** `4 July 2026`, which reads the same way in every country. */
export const longDay = (timestamp: string | undefined): string | undefined =>
  dateOf(timestamp)?.toLocaleDateString('en-GB', { dateStyle: 'long' });
