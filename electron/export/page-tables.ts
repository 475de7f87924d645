import { strokesOff } from '../../renderer/core/head-start.ts';
import type { Score } from '../../renderer/core/round.ts';
import {
  type Line,
  type PlayerLine,
  type Scorecard,
  signed,
  sum,
} from '../../renderer/core/scorecard.ts';
import { BADGE_ART } from '../../renderer/ui/pictures/badges.ts';
import { artSvg, cssColour, html, type Markup } from './markup.ts';

/** In the page's rem: the height that the rest of the sheet leaves, and the width of A4. */
const ROOM = { height: 54, width: 68 };
/** In the table's em, as the page's style sets them. */
const COLUMN = { name: 14.5, sum: 4.2, narrowestHole: 1.6 };
const MOST_TABLES = 4;

export const playerTag = ({ name, badge, colour }: PlayerLine): Markup =>
  html`<span class="player"><span class="badge" style="border-color: ${cssColour(colour)}">${artSvg(BADGE_ART[badge], colour)}</span><bdi>${name}</bdi></span>`;

function scoreCell(score: Score | undefined, par: number, isAce: boolean): Markup {
  if (score == null) return html`<td></td>`;
  const style = isAce ? 'ace' : score < par ? 'under' : 'plain';
  return html`<td><span class="${style}">${score}</span></td>`;
}

/** The holes from `from` up to `to`. The last table has the totals, and the others the score so far. */
function table(card: Scorecard, from: number, to: number): Markup {
  const holes = card.holes.slice(from, to);
  const isLast = to >= card.holes.length;
  const hasNet = card.hasHeadStarts;
  const titles = [isLast ? 'Total' : 'So far', 'To par', ...(hasNet ? ['Start', 'Net'] : [])];
  const pars = card.holes.slice(0, to).map(({ par }) => par);

  function cells({ scores, aces, headStart = 0 }: Line & Partial<PlayerLine>): Markup {
    const total = sum(scores.slice(0, to));
    const played = pars.filter((_, hole) => scores[hole] != null);
    const off = strokesOff(headStart, played.length);
    const figures = [
      total,
      signed(total - sum(played)),
      ...(hasNet ? [signed(-off), total - off] : []),
    ];
    const sums = figures.map((figure) => (total > 0 ? figure : ''));
    return html`${holes.map(({ par }, index) => scoreCell(scores[from + index], par, aces.includes(from + index)))}
      ${sums.map((text) => html`<td class="sum">${text}</td>`)}`;
  }

  return html`<table>
    <thead><tr><th>Hole</th>${holes.map(({ number }) => html`<th>${number}</th>`)}
      ${titles.map((title) => html`<th class="sum">${title}</th>`)}</tr></thead>
    <tr class="par"><th>Par</th>${holes.map(({ par }) => html`<td>${par}</td>`)}
      <td class="sum">${sum(pars)}</td>${titles.slice(1).map(() => html`<td class="sum"></td>`)}</tr>
    ${card.players.map((line) => html`<tr><th>${playerTag(line)}</th>${cells(line)}</tr>`)}
    ${card.team && html`<tr class="team"><th>${card.team.name}</th>${cells(card.team)}</tr>`}
  </table>`;
}

/** The scores in tables of equal length, with type as large as the room allows. */
export function scoreTables(card: Scorecard): Markup {
  const count = Math.min(Math.ceil(card.holes.length / 9), MOST_TABLES);
  const length = Math.ceil(card.holes.length / count);
  const rows = count * (2 + card.lines.length);
  const rowHeight = Math.min(ROOM.height / rows, 6);
  const width =
    COLUMN.name + (card.hasHeadStarts ? 4 : 2) * COLUMN.sum + length * COLUMN.narrowestHole;
  const textSize = Math.min(rowHeight / 1.5, ROOM.width / width, 1.55);
  const tables = Array.from({ length: count }, (_, index) =>
    table(card, index * length, (index + 1) * length),
  );
  return html`<main style="--row: ${rowHeight.toFixed(2)}rem; --text: ${textSize.toFixed(2)}rem">${tables}</main>`;
}
