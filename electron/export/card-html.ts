import type { Round } from '../../renderer/core/round.ts';
import {
  asPlayed,
  gameAndRules,
  hasTrophy,
  honoured,
  type Scorecard,
  scorecardOf,
} from '../../renderer/core/scorecard.ts';
import { YELLOW } from '../../renderer/tandy/palette.ts';
import { artSvg, html, type Markup } from './markup.ts';
import { FLAG, TITLE, TROPHY } from './page-art.ts';
import { PAGE_STYLE } from './page-style.ts';
import { playerTag, scoreTables } from './page-tables.ts';
import {
  courseTitle,
  cutShortNote,
  describeResult,
  leadersLabel,
  longDay,
  notesOn,
} from './wording.ts';

function result(card: Scorecard): Markup {
  const [players, score] = [honoured(card), describeResult(card)];
  const size = players.length > 2 ? 'crowd' : 'few';
  return html`<section class="result">
    ${hasTrophy(card) ? artSvg(TROPHY, YELLOW) : undefined}
    <div>
      <p>${leadersLabel(card)}${score && ` · ${score}`}</p>
      <p class="leaders ${size}">${players.map(playerTag)}</p>
    </div>
  </section>`;
}

/** The card as one printed page. It loads nothing and runs nothing. */
export function cardHtml(round: Round): string {
  const card = asPlayed(scorecardOf(round));
  const aside = [gameAndRules(card), cutShortNote(card), longDay(card.startedAt)]
    .filter(Boolean)
    .join(' · ');
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Mini Golf 1000: ${courseTitle(card)}</title>
${PAGE_STYLE}
<body>
  <header>${artSvg(TITLE, YELLOW)}${artSvg(FLAG, YELLOW)}</header>
  <hgroup><h1>${courseTitle(card)}</h1><p>${aside}</p></hgroup>
  ${result(card)}
  ${scoreTables(card)}
  <footer>
    <p><span class="under">2</span> under par <span class="ace">1</span> hole in one</p>
    <p>${notesOn(card).join(' · ')}</p>
  </footer>
</body>
</html>
`.source;
}

const LETTER_REGIONS = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

/** Takes `en-US`, `zh-Hant-TW` or `en_US.UTF-8`. Without a region, most of the world has A4. */
export function paperFor(locale: string): 'A4' | 'Letter' {
  const [, ...subtags] = locale.toUpperCase().split(/[-_.@]/);
  const region = subtags.find((subtag) => subtag.length === 2);
  return region && LETTER_REGIONS.includes(region) ? 'Letter' : 'A4';
}
