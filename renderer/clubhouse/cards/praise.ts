import type { PlayerLine, Scorecard } from '../../core/scorecard.ts';
import type { Art } from '../../tandy/art.ts';
import { type Claim, DEEDS, type DeedKind, factsOf } from './deeds.ts';

export type Praise = {
  readonly player: PlayerLine;
  readonly kind: DeedKind;
  /** A whole sentence, of 23 letters at most. */
  readonly words: string;
  /** Eight by eight, for a dark ground. */
  readonly picture: Art;
};

type Award = { readonly kind: DeedKind; readonly player: PlayerLine; readonly claim: Claim };

/** For each kind of deed, rarest first, those who did it, with whoever did most of it first. */
function contendersOn(card: Scorecard): Map<DeedKind, Award[]> {
  const facts = card.players.map((player) => factsOf(card, player));
  const sizeOf = ({ claim: [, size = 0] }: Award): number => size;
  const contenders = (kind: DeedKind): Award[] =>
    facts
      .flatMap((each) => {
        const claim = DEEDS[kind].claim(each);
        return claim ? { kind, player: each.player, claim } : [];
      })
      .sort((a, b) => sizeOf(b) - sizeOf(a));
  return new Map((Object.keys(DEEDS) as DeedKind[]).map((kind) => [kind, contenders(kind)]));
}

/**
 * Something true of each player, in the card's order, and no two of one kind. The kinds are handed
 * out rarest first. One that only the praised have earned is still given, if what its player holds
 * can pass to somebody else who has earned that. So nothing finer is left unsaid of anybody.
 */
export function praiseFor(card: Scorecard): Praise[] {
  const contenders = contendersOn(card);
  const given = new Map<PlayerLine, Award>();
  const give = (kind: DeedKind, asked: Set<PlayerLine>): boolean => {
    const awards = contenders.get(kind) ?? [];
    const canSwap = ({ player }: Award): boolean =>
      !asked.has(player) && give((given.get(player) as Award).kind, asked.add(player));
    const award = awards.find(({ player }) => !given.has(player)) ?? awards.find(canSwap);
    if (award) given.set(award.player, award);
    return award !== undefined;
  };
  for (const kind of contenders.keys()) give(kind, new Set());
  // Only a file can have more players without a score than there are things to say of them.
  const welcomes = contenders.get('came') ?? [];
  return card.players.map((player, row) => {
    const { kind, claim } = given.get(player) ?? (welcomes[row] as Award);
    return { player, kind, words: claim[0], picture: DEEDS[kind].picture(player) };
  });
}
