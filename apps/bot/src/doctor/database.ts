import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { FatalError, messageOf } from '../errors.js';
import { isSqlite, sqlitePath } from '../store/dialect.js';
import { misconfigurationOf } from '../store/misconfiguration.js';
import { isReadOnly } from '../store/outage.js';
import { rehearse } from '../store/preparation.js';
import { type Finding, failed, passed } from './finding.js';

export async function checkDatabase(url: string): Promise<Finding> {
  try {
    const file = isSqlite(url) ? resolve(sqlitePath(url)) : undefined;
    // Opening it would create it, perhaps as another user than the bot runs as.
    if (file && !existsSync(file)) {
      checkCreatable(file);
      return passed('Database', `${file} can be created`);
    }
    await rehearse(url);
    return passed('Database', `${file ?? 'PostgreSQL'} can be written`);
  } catch (error) {
    return failed('Database', explain(error));
  }
}

function checkCreatable(path: string): void {
  const folder = dirname(path);
  if (!existsSync(folder)) checkCreatable(folder);
  else if (statSync(folder).isDirectory()) accessSync(folder, constants.W_OK);
  else throw new FatalError(`${folder} is a file, not a folder. Correct DATABASE_URL.`);
}

function explain(error: unknown): string {
  if (error instanceof FatalError) return error.message;
  if (isReadOnly(error))
    return `It is read-only (${messageOf(error)}). Let this user write to the file and its folder, or name the primary server in DATABASE_URL.`;
  return (
    misconfigurationOf(error) ??
    `It is not answering (${messageOf(error)}). Check that it is running and not locked, and the address in DATABASE_URL.`
  );
}
