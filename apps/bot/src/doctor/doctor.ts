import { environment, readConfig } from '../config.js';
import { messageOf } from '../errors.js';
import { isNodeSupported, UNSUPPORTED_NODE } from '../node-version.js';
import { checkApplication } from './application.js';
import { checkDatabase } from './database.js';
import { type Finding, failed, passed } from './finding.js';
import { checkSettings } from './settings.js';

/** Prints a line for each check as it ends. True if all passed. */
export async function doctor(channelId: string | undefined): Promise<boolean> {
  let failures = 0;
  for await (const { check, passed, detail } of examineHere(channelId)) {
    if (!passed) failures++;
    console.log(`${passed ? 'ok  ' : 'FAIL'}  ${check.padEnd(18)}  ${detail.replace(/\s*\n\s*/g, '; ')}`);
  }
  if (failures > 0)
    console.log(`\n${failures} failed. Run this again after the fix, since a failure can hide others.`);
  else console.log(`\nAll passed.${channelId ? '' : ' Add --channel ID to try each kind of message too.'}`);
  return failures === 0;
}

function examineHere(channelId: string | undefined): AsyncIterable<Finding> | Finding[] {
  try {
    return examine(environment(), channelId);
  } catch (error) {
    return [failed('Settings', messageOf(error))];
  }
}

/** It never logs in to the gateway, so it is safe beside a running bot and uses up none of the day's logins. */
export async function* examine(env: Record<string, string>, channelId?: string): AsyncGenerator<Finding> {
  yield isNodeSupported ? passed('Node', process.versions.node) : failed('Node', UNSUPPORTED_NODE);
  const settings = checkSettings(env);
  yield* settings;
  if (settings.some(({ passed }) => !passed)) return;
  const config = readConfig(env);
  yield await checkDatabase(config.DATABASE_URL);
  yield* checkApplication(config, channelId);
}
