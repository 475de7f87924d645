// Loaded into Electron's installer, which on its own says no more than "fetch failed".
require('node:diagnostics_channel').subscribe('undici:request:error', (message) =>
  console.error(/** @type {{ error: Error }} */ (message).error),
);
