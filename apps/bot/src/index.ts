export { createBot } from './bot.js';
export { environment, FatalError, readConfig } from './config.js';
export { createLog } from './log.js';
