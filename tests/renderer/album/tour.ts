export async function tourAlbum(_players, _onPicture, _work) {}
