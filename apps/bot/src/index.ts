export { createBot } from './bot.js';
export { environment, readConfig } from './config.js';
export { FatalError } from './errors.js';
export { createLog } from './log.js';
export type { WorkPool } from './work/pool.js';
