import { expect, test } from 'vitest';
import { HEAD_ROW, layOutCard } from '../../../../renderer/clubhouse/cards/card-layout.ts';
import { drawCardTable } from '../../../../renderer/clubhouse/cards/card-table.ts';
import { scorecardOf } from '../../../../renderer/core/scorecard.ts';
import { createFramebuffer, point, WIDTH } from '../../../../renderer/tandy/framebuffer.ts';
import { LIGHT_RED, RED, YELLOW } from '../../../../renderer/tandy/palette.ts';
import { courseOf, finished } from '../../../electron/store/fixtures.ts';

const range = (count, first = 0) => Array.from({ length: count }, (_, index) => first + index);

/** Every table of a card on which all have these scores, with the ink in each cell of its first row. */
function tablesOf({ holes, lines, letters, headStart }, scoreOn) {
  const card = scorecardOf({
    ...finished(),
    course: courseOf(Array(holes).fill(3)),
    players: range(lines).map(() => ({ name: 'W'.repeat(letters), headStart })),
    scores: range(lines).map(() => range(holes).map(scoreOn)),
  });
  const layout = layOutCard(card, Math.ceil(holes / 18) - 1);
  return layout.tables.map((table) => {
    const screen = createFramebuffer();
    drawCardTable(screen, card, layout, table);
    const top = table.top + 2 * HEAD_ROW + 1;
    const foot = top + lines * layout.rowHeight;
    let right = layout.left + layout.nameWidth;
    const cells = table.columns.map(({ kind, width }) => {
      right += width;
      const paper = point(screen, right - width, foot);
      const inks = (x) =>
        range(layout.rowHeight, top)
          .map((y) => point(screen, x, y))
          .filter((colour) => colour !== paper);
      const inked = range(width, right - width).filter((x) => inks(x).length > 0);
      return { kind, from: inked[0], to: inked.at(-1), inks: [...new Set(inked.flatMap(inks))] };
    });
    return { cells, left: layout.left, right };
  });
}

const LAYOUTS = [3, 9, 12, 18, 36].flatMap((holes) =>
  [1, 4, 5, 10].flatMap((lines) =>
    [1, 6, 9, 12].flatMap((letters) =>
      [0, 20].map((headStart) => ({ holes, lines, letters, headStart })),
    ),
  ),
);

test.for([10, 28])('in every layout, scores of %i are three pixels apart or more', (score) => {
  const faulty = LAYOUTS.filter((layout) =>
    tablesOf(layout, () => score).some(
      ({ cells, left, right }) =>
        left < 1 ||
        right >= WIDTH ||
        cells.some(({ from }, index) => index > 0 && !(from - cells[index - 1].to > 3)),
    ),
  );
  expect(faulty).toEqual([]);
});

test('in every layout, an ace is gold, has no red, and touches nothing', () => {
  const faulty = LAYOUTS.filter((layout) =>
    tablesOf(layout, () => 1).some(({ cells }) =>
      cells.some(
        ({ kind, inks, to }, index) =>
          kind === 'hole' &&
          (!inks.includes(YELLOW) ||
            inks.includes(RED) ||
            inks.includes(LIGHT_RED) ||
            cells[index + 1].from - to < 3),
      ),
    ),
  );
  expect(faulty).toEqual([]);
});
