import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** How to launch the installed Chromium, for the browser test and the README's pictures. Nothing if there is none. */
export function chromiumOptions(): { executablePath: string; args: string[] } | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = [process.env.CHROMIUM_PATH ?? '', ...onPath].find(existsSync);
  return executablePath ? { executablePath, args: ['--disable-gpu', '--disable-quic'] } : undefined;
}
