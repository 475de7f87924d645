const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

/** Takes `en-US`, `zh-Hant-TW` or `en_US.UTF-8`. Without a region, most of the world has A4. */
export function paperFor(locale: string): 'A4' | 'Letter' {
  const [, ...subtags] = locale.toUpperCase().split(/[-_.@]/);
  const region = subtags.find((subtag) => subtag.length === 2);
  return region && LETTER_REGIONS.includes(region) ? 'Letter' : 'A4';
}
