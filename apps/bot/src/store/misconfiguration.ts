/** By the code and the message of a driver's error, and in order: the first that matches is the fix. */
const FIXES: readonly (readonly [RegExp, string])[] = [
  [
    /does not support SSL/,
    'Turn TLS on in PostgreSQL, or put sslmode=disable in DATABASE_URL. Unlike psql, the bot does not fall back from sslmode=prefer.',
  ],
  [/^28000 .*no encryption/, 'Put sslmode=require in DATABASE_URL, or let this user in by pg_hba.conf.'],
  [
    /certificate/,
    "Give the server's authority in DATABASE_URL as sslrootcert=FILE, or use sslmode=require, which encrypts without verifying.",
  ],
  [/^ENOENT .*, open /, 'Correct the path of that certificate or key in DATABASE_URL.'],
  [/^28|SASL/, 'Correct the user and the password in DATABASE_URL.'],
  [/^3D000/, 'Create it with createdb, or correct its name in DATABASE_URL.'],
  [
    /^3F000|^42501 .*schema/,
    "The bot makes its own tables. As the database's owner, run: GRANT USAGE, CREATE ON SCHEMA public TO <the user in DATABASE_URL>",
  ],
  [/^42501/, "Connect as the user who owns the bot's tables, or have that user grant the rights."],
  [
    /Invalid URL|URI malformed/,
    'In the password of DATABASE_URL, write # as %23, / as %2F, ? as %3F and % as %25.',
  ],
  [/^SQLITE_(NOTADB|CORRUPT)/, "Point DATABASE_URL at the bot's own file, or restore a backup."],
  [
    /^SQLITE_CANTOPEN|Unable to open connection to local|, (mkdir|access) /,
    'Point DATABASE_URL at a file in a folder that this user may write to.',
  ],
];

/** The cause and its fix, if an error on opening the database is one that waiting will not cure. */
export function misconfigurationOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const text = `${'code' in error ? error.code : ''} ${error.message}`;
  const [, fix] = FIXES.find(([pattern]) => pattern.test(text)) ?? [];
  return fix && `The database cannot be used (${error.message}). ${fix}`;
}
