// `pnpm load [burst|soak]`: drives the built bot on loopback. Both parts are bounded in count and time.
import { BOT } from '../paths.js';
import { startStage } from '../stage.js';
import { burst } from './burst.js';
import { soak } from './soak.js';

const [, , only] = process.argv;
const parts = Object.entries({ burst, soak }).filter(([name]) => name === (only ?? name));
if (parts.length === 0) {
  console.error('Choose burst or soak, or leave it out for both.');
  process.exit(2);
}
for (const [, part] of parts) {
  const stage = await startStage(BOT);
  await part(stage).finally(stage.close);
}
