/** From the title to the set-up, by way of every page behind it. It changes no choice that is played. */
export async function tourSetUp(rig, look) {
  const visit = async (name, ...labels) => {
    await rig.choose(...labels);
    look(name);
  };
  await visit('set-up', 'Play mini golf');
  await rig.find('Who');
  look('set-up names');
  await visit('who', 'Who');
  await rig.press('Escape');
  await visit('pick a course', 'Course');
  await visit('tour number', 'Tour by number');
  await rig.press('Escape');
  await visit('course number', 'Course by number');
  await rig.press('Escape', 'Escape');
  await visit('pick the holes', 'Holes');
  await visit('tick the holes', 'Tick any', '3.', '12.');
  await rig.press('Escape');
  look('set-up with ticked holes');
  await rig.choose('Holes', 'All');
  await visit('pick a game', 'Game');
  await rig.press('Escape');
  await visit('pick a practice', 'Practise');
  await visit('practice', 'Any hole');
  await rig.press('Escape', 'Escape');
  await visit('house rules', 'House rules');
  await rig.press('Escape');
}

/** From big golf's set-up, and back to it. */
export async function tourBigGolfSetUp(rig, look) {
  for (const row of ['Holes', 'Game']) {
    await rig.choose(row);
    look(`big golf ${row.toLowerCase()}`);
    await rig.press('Escape');
  }
}

/** From an empty folder, a family gives its names. */
export async function tourNewFamily(rig, look, names) {
  await rig.choose('Play mini golf');
  for (const name of names) {
    const isLast = name === names.at(-1);
    rig.type(name);
    if (isLast) look('newcomer');
    await rig.press('Enter');
    if (isLast) look('welcome');
    await rig.choose(isLast ? 'Lots of help' : 'Another player');
  }
  look('welcome with help');
}
