export async function tourTrickShots(_players, _onPicture, _work) {}
