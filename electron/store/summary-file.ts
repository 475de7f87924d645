import { join } from 'node:path';
import type { StoreContext } from './context.ts';
import { fingerprint } from './fingerprint.ts';
import type { RoundSummary } from './round-summary.ts';

// The summary is only a quick way to read the rounds. If it is not as this version wrote it, it is
// made again.

/** `stamp` is that of the round's file when it was read. */
export type Entry = RoundSummary & { readonly stamp: string | undefined };

/** Many rounds have the same terms and people. Each is stored once, and named by its index. */
type Stored = {
  readonly rounds: { terms: unknown; readonly players: { who: unknown }[] }[];
  readonly shared: readonly unknown[];
};

const NAME = 'summary.json';

/** The check stands in for a schema, which would take longer than all else in opening the history. */
const headerFor = (body: Uint8Array): string =>
  `{"format":"minigolf-1000/summary","version":2,"check":"${fingerprint(body)}",`;

const HEADER_LENGTH = headerFor(new Uint8Array()).length;

export async function readSummary({ home, disk }: StoreContext): Promise<Entry[]> {
  const bytes = await disk.read(join(home, NAME)).catch(() => new Uint8Array());
  const text = new TextDecoder().decode(bytes);
  if (!text.startsWith(headerFor(bytes.subarray(HEADER_LENGTH)))) return [];
  const { rounds, shared }: Stored = JSON.parse(text);
  for (const round of rounds) {
    round.terms = shared[round.terms as number];
    for (const player of round.players) player.who = shared[player.who as number];
  }
  return rounds as unknown as Entry[];
}

/** One accent in a name would make the whole file several times slower to decode. */
const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

export async function writeSummary({ home, disk }: StoreContext, entries: Entry[]): Promise<void> {
  const shared = new Map<string, number>();
  const rounds = JSON.stringify(entries, (field, value: unknown) => {
    if (field !== 'terms' && field !== 'who') return value;
    const json = JSON.stringify(value);
    if (!shared.has(json)) shared.set(json, shared.size);
    return shared.get(json);
  });
  const body = Buffer.from(inAscii(`"rounds":${rounds},"shared":[${[...shared.keys()]}]}`));
  const bytes = Buffer.concat([Buffer.from(headerFor(body)), body]);
  // A summary that cannot be written costs time at the next start, and nothing else.
  await disk.write(join(home, NAME), bytes).catch(() => undefined);
}
