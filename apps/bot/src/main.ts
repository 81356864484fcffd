#!/usr/bin/env node
import { InvalidArgumentError, program } from 'commander';
import { isNodeSupported, UNSUPPORTED_NODE } from './node-version.js';
import { VERSION } from './version.js';

/** EX_CONFIG. A supervisor should not restart after it: every start uses up one of the day's 1,000 logins. */
const DO_NOT_RESTART = 78;

/** An old Node cannot even load the rest, and its own report would not say why. */
function explainOldNode(error: unknown): never {
  if (isNodeSupported) throw error;
  console.error(UNSUPPORTED_NODE);
  process.exit(DO_NOT_RESTART);
}

/** The id, or the link that Discord copies when Developer Mode is off. */
function parseChannel(typed: string): string {
  const [, id] = /^(?:https:.*\/channels\/\d+\/)?(\d{1,20})$/.exec(typed.trim()) ?? [];
  if (!id) throw new InvalidArgumentError('Right-click the channel, choose Copy Link, and paste that.');
  return id;
}

program
  .name('magic-square-bot')
  .description('Runs the bot, with the settings in the environment or in .env.')
  .version(VERSION)
  .showHelpAfterError()
  .action(async () => {
    const { run } = await import('./run.js').catch(explainOldNode);
    const { message, isFatal } = await run();
    console.error(message);
    process.exit(isFatal ? DO_NOT_RESTART : 1);
  });

program
  .command('doctor')
  .description('check the settings, the database and the application on Discord')
  .option('--channel <id>', 'also post, edit and delete each kind of message there', parseChannel)
  .action(async ({ channel }: { channel?: string }) => {
    const { doctor } = await import('./doctor/doctor.js').catch(explainOldNode);
    process.exitCode = (await doctor(channel)) ? 0 : 1;
  });

await program.parseAsync();
