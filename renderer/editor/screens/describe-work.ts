import { centreOf, heightOf, widthOf } from '../../../holes/shape.ts';
import { paintOf } from '../edits/colours.ts';
import { dialsOf } from '../edits/dials.ts';
import { boxOf, hasSize, nameOf, pieceOf, type Work } from '../edits/parts.ts';

/** The chosen part, for a screen reader: what, where and how big. */
export function describePlace(work: Work): string {
  const box = boxOf(work);
  const size = hasSize(work) ? `, ${widthOf(box)} wide, ${heightOf(box)} tall` : '';
  return `${nameOf(work)} at ${centreOf(box).join(', ')}${size}.`;
}

export function describePart(work: Work): string {
  const colour = pieceOf(work) ? [`Colour ${paintOf(work).name}.`] : [];
  const dials = dialsOf(work).map(({ label, word }) => `${label} ${word}.`);
  return [describePlace(work), ...colour, ...dials].join(' ');
}
