import { chmodSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';

/**
 * libsql never resets a statement that met a lock, and from then on its connection cannot commit. So a connection
 * is dropped at its first error, which also rolls its transaction back, and the next statement opens another.
 */
export function openSqlite(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true });
  let connection: Sqlite.Database | undefined;

  function use<T>(call: (database: Sqlite.Database) => T): T {
    try {
      if (!connection) {
        alignSidecars(path);
        // SQLite would wait for a lock by blocking the thread, and with it every reader. The store waits instead.
        connection = new Sqlite(path, { timeout: 0 });
        // A confirmed answer must survive a power cut too.
        connection.exec('pragma foreign_keys = on; pragma synchronous = full');
      }
      return call(connection);
    } catch (error) {
      close();
      throw error;
    }
  }

  function close(): void {
    if (connection?.inTransaction) connection.exec('rollback');
    connection?.close();
    connection = undefined;
  }

  return {
    close,
    prepare(sql) {
      const statement = use((database) => database.prepare(sql));
      const alreadyDone = sql === 'rollback' && !connection?.inTransaction;
      return {
        reader: statement.reader,
        all: (parameters) => use(() => statement.all(parameters)),
        run: (parameters) =>
          alreadyDone ? { changes: 0, lastInsertRowid: 0 } : use(() => statement.run(parameters)),
        iterate: (parameters) => statement.iterate(parameters),
      };
    },
  };
}

const OWNER_WRITE = 0o200;

/** SQLite gives these files the database's mode, and they keep it when the database is made writable again. */
function alignSidecars(path: string): void {
  const modeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.mode ?? OWNER_WRITE;
  for (const file of modeOf(path) & OWNER_WRITE ? [`${path}-wal`, `${path}-shm`] : []) {
    if (!(modeOf(file) & OWNER_WRITE)) chmodSync(file, modeOf(file) | OWNER_WRITE);
  }
}
