export async function tourEnding(_players, _onPicture, _work) {}
