import { protocol } from 'electron';
import { readPageFile } from '../service/page-files.ts';

const SCHEME = 'minigolf';
const PAGE_FOLDER = `${SCHEME}://game/`;
export const PAGE_URL = `${PAGE_FOLDER}index.html`;

/** Gives the page an origin of its own. Electron takes this only before it is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function setupProtocol(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = await readPageFile(url.replace(PAGE_FOLDER, ''));
    if (!file) return new Response('Not found', { status: 404 });
    return new Response(file.body, { headers: file.headers });
  });
}
