import { albumWith, EMPTY_ALBUM, joinAlbums } from '../../../../renderer/core/album.ts';
import { ok } from '../../../../renderer/core/result.ts';
import { TRICK_SHOTS } from '../../../../renderer/minigolf/trick-shots/table.ts';
import { atPicker, indexOf, roll } from './rig.ts';

/** The picker, with everybody on one shelf, and then a shot on a moving hole from miss to cheer. */
export async function tourTrickShots(players, onPicture) {
  const album = players
    .map(({ id }, seat) => albumWith(id, { trickShots: { [TRICK_SHOTS[0].id]: 1 + (seat % 3) } }))
    .reduce(joinAlbums, EMPTY_ALBUM);
  const service = { openAlbum: async () => ok({ album, unread: [] }) };
  const rig = await atPicker({ players, service });
  const look = (name) => onPicture(name, rig.pixels);
  look('trick shots');
  await rig.press(...Array(indexOf('sails')).fill('Tab'));
  look('fiendish trick shots');
  await rig.press('Enter');
  look('trick shot');
  await rig.press('Space', '5');
  rig.tick(20);
  look('trick shot rolling');
  roll(rig);
  look('trick shot missed');
  await rig.press('c');
  look('trick shot digit');
  await rig.press('c');
  rig.tick(45);
  look('trick shot line');
  await rig.press('Escape');
  look('trick shot paused');
  await rig.press('Escape', `${TRICK_SHOTS[indexOf('sails')].solution.power}`);
  roll(rig);
  rig.tick(45);
  look('trick shot holed');
}
