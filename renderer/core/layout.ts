/** JSON that is the same however a file ordered its fields, less any that are `ignored`. */
export const sortedJson = (value: unknown, ignored: readonly string[] = []): string =>
  JSON.stringify(value, (field, part: unknown) => {
    if (ignored.includes(field)) return undefined;
    if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

const NO_PART_OF_PLAY = ['par', 'colour', 'scenery', 'generator'];

/** Only the hole's own name goes, since an ornament's gives its shape. */
const unnamed = (hole: object): object => ({ ...hole, name: undefined });

/** The same for any holes that play the same, whatever they are called and however they look. */
export function layoutOf(holes: readonly object[], curves?: unknown): string {
  const layouts = holes.map(unnamed);
  return sortedJson(curves ? [curves, layouts] : layouts, NO_PART_OF_PLAY);
}
