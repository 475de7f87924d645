import type { Page } from '../../core/album.ts';
import type { Take } from '../../core/referee.ts';
import { type Replay, takesIn } from '../../core/replay.ts';
import { albumIdAt } from '../../core/stars.ts';
import { puttFactsOf, roundFactsIn, shotFactsOf } from './evidence.ts';
import { STICKER_NAMES, type StickerName } from './names.ts';
import { RULES, type StickerRule } from './rules.ts';

export type Award = { readonly seat: number; readonly sticker: StickerName };

/** Whether a rule is met by this stroke, in whichever game it was played. */
function judgeOf(replay: Replay, take: Take): (rule: StickerRule) => boolean | undefined {
  if (take.round.game === 'links') {
    const shot = shotFactsOf(replay, take);
    return (rule) => rule.shot?.(shot);
  }
  const putt = puttFactsOf(replay, take);
  return (rule) => rule.putt?.(putt);
}

/**
 * What a round has earned so far, for those who have a page, by seat and in the album's order.
 * Strokes are traced only for stickers that are wanted, so leave out those that a player has.
 */
export function awardsIn(
  replay: Replay,
  isWanted: (award: Award) => boolean = () => true,
): Award[] {
  const { end } = replay;
  const wanted = end.players.map((_, seat) =>
    albumIdAt(end, seat) ? STICKER_NAMES.filter((sticker) => isWanted({ seat, sticker })) : [],
  );
  const missing = wanted.map((names) => new Set(names));
  function award(seat: number, isMet: (rule: StickerRule) => boolean | undefined): void {
    for (const name of missing[seat] ?? []) if (isMet(RULES[name])) missing[seat]?.delete(name);
  }

  for (const played of roundFactsIn(replay))
    award(played.player.seat, (rule) => rule.round?.(played));
  // In the order played, so that each hole is mapped only once.
  for (const take of takesIn(replay))
    if (missing[take.turn.seat]?.size) award(take.turn.seat, judgeOf(replay, take));
  return wanted.flatMap((names, seat) =>
    names.flatMap((sticker) => (missing[seat]?.has(sticker) ? [] : { seat, sticker })),
  );
}

/** Those that follow from a whole page, whether or not it holds them yet. */
export const stickersOnPage = (page: Page): StickerName[] =>
  STICKER_NAMES.filter((name) => RULES[name].page?.(page));
