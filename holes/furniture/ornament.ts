import type { Furniture } from '../generators/build-hole.ts';
import { type Position, spotIn } from '../generators/site.ts';
import type { OrnamentName } from '../ornaments/ornaments.ts';
import type { Pose } from '../ornaments/outline.ts';
import { type Tinted, tintOf } from './options.ts';

/** It stays upright on the screen, whichever way the lane runs. */
export const ornament =
  (name: OrnamentName, plan: Position & Pose & Tinted): Furniture =>
  (lane) => [
    {
      kind: 'ornament',
      name,
      at: spotIn(lane, plan),
      ...(plan.mirrored && { mirrored: true }),
      ...(plan.scale !== undefined && { scale: plan.scale }),
      ...tintOf(plan),
    },
  ];
