import { spawn } from 'node:child_process';

function opener(): readonly [program: string, ...args: string[]] {
  if (process.env.BROWSER) return [process.env.BROWSER];
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return [process.platform === 'darwin' ? 'open' : 'xdg-open'];
}

/** BROWSER names the program to use, or is `none`. */
export function openBrowser(url: string): void {
  const [program, ...args] = opener();
  if (program === 'none') return;
  spawn(program, [...args, url], { detached: true, stdio: 'ignore' })
    .on('error', () => console.log('No browser would start, so please open that address yourself.'))
    .unref();
}
