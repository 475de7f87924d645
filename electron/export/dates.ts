function dateOf(timestamp: string | undefined): Date | undefined {
  const time = Date.parse(timestamp ?? '');
  return Number.isNaN(time) ? undefined : new Date(time);
}

/** `4 July 2026`, which reads the same way in every country. */
export const longDay = (timestamp: string | undefined): string | undefined =>
  dateOf(timestamp)?.toLocaleDateString('en-GB', { dateStyle: 'long' });
