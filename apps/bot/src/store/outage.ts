const codeOf = (error: Error) => ('code' in error ? `${error.code}` : '');

/** A connection that was opened read-only stays so, and the next one may not be. */
const LOCK_CODES = /^(SQLITE_(BUSY|LOCKED|READONLY)|40P01|55P03)/;
const READ_ONLY_CODES = /^(SQLITE_READONLY|25006)/;
/** PostgreSQL's classes for connections, logins, a missing database, exhausted resources and shutdowns. */
const SERVER_CODES = /^(08|28|3D|53|57P)\w+$/;
/** A socket or a file that failed. */
const SYSTEM_CODES = /^(E[A-Z_]+|SQLITE_(CANTOPEN|IOERR|FULL)\w*)$/;
/** Both drivers report a lost or refused connection without any code. */
const CONNECTION_MESSAGE = /connection|timeout/i;

export function isLocked(error: unknown): boolean {
  return error instanceof Error && LOCK_CODES.test(codeOf(error));
}

export function isReadOnly(error: unknown): boolean {
  return error instanceof Error && READ_ONLY_CODES.test(codeOf(error));
}

/** Whether the database is out of reach, locked or read-only. Any other failure of a query is a bug of ours. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error) || error instanceof TypeError) return false;
  const code = codeOf(error);
  if (code === '' || code === 'GenericFailure') return CONNECTION_MESSAGE.test(error.message);
  return [LOCK_CODES, READ_ONLY_CODES, SERVER_CODES, SYSTEM_CODES].some((codes) => codes.test(code));
}
