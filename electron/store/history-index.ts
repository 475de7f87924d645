import * as v from 'valibot';
import type { StoreContext, StoredKind } from './context.ts';
import { documentFolder } from './document-folder.ts';
import { fromRow, RowSchema, toRow } from './index-row.ts';
import type { RoundSummary } from './round-summary.ts';

/** Filing a round rewrites one page, which stays small however long the history grows. */
const PAGES = 128;

const HEADER = { format: 'minigolf-1000/index', version: 1 } as const;

const PageSchema = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  rounds: v.array(RowSchema),
});

const INDEX_PAGE: StoredKind<v.InferOutput<typeof PageSchema>> = {
  ...HEADER,
  subject: 'index',
  maxBytes: 8 * 2 ** 20,
  schema: PageSchema,
  isDerived: true,
};

function pageOf(id: string): string {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
  return String(hash % PAGES).padStart(3, '0');
}

/** Summaries on disk, so that the history opens without reading every round. */
export type HistoryIndex = {
  read(): Promise<RoundSummary[]>;
  /** Each takes the place of any summary with its id. */
  put(summaries: readonly RoundSummary[]): Promise<void>;
};

export function openHistoryIndex(context: StoreContext): HistoryIndex {
  const pages = documentFolder(context, INDEX_PAGE, 'index');
  return {
    async read() {
      const loaded = await pages.loadEach(await pages.ids(), ({ rounds }) => rounds.map(fromRow));
      return loaded.flat();
    },
    async put(summaries) {
      const byPage = new Map<string, RoundSummary[]>();
      for (const summary of summaries) {
        const page = pageOf(summary.id);
        byPage.set(page, [...(byPage.get(page) ?? []), summary]);
      }
      for (const [page, added] of byPage) {
        await pages.file(page).update((stored) => {
          const rows = [...(stored?.rounds ?? []), ...added.map(toRow)];
          const byId = new Map(rows.map((row) => [row[0], row]));
          return { ...HEADER, rounds: [...byId.values()] };
        });
      }
    },
  };
}
