import { fileURLToPath } from 'node:url';

export const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BOT = fromRoot('apps/bot/dist/main.js');
export const CLI = fromRoot('apps/cli/dist/main.js');
