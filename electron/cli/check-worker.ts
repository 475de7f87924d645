import { parentPort, workerData } from 'node:worker_threads';
import { type CourseOrName, lookUp } from '../../renderer/minigolf/catalogue.ts';
import { checkHole, type Verdict } from '../../renderer/minigolf/solver/check-hole.ts';
import { terrainOn } from '../../renderer/minigolf/terrain.ts';

export type NamedVerdict = Verdict & { readonly name: string };

const listing = lookUp(workerData as CourseOrName);

parentPort?.on('message', (index: number) => {
  const hole = listing.holeAt(index);
  const verdict: NamedVerdict = {
    name: hole.name,
    ...checkHole(terrainOn(listing, hole), listing.ratingOf?.(hole)),
  };
  parentPort?.postMessage(verdict);
});
